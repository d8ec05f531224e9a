//! All that the page needs beyond the engine, with no browser in it. Each module uses only those listed before it:
//! `game`, `facts`, `records`, `released`, `route`, `text`, `view`, `desk`, `learn`, `store`, `storage`.

pub mod coaching;
pub mod facts;
pub mod game;
pub mod learn;
pub mod records;
pub mod released;
pub mod route;
pub mod storage;
pub mod store;
pub mod text;
pub mod view;
