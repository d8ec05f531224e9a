//! All that the page needs beyond the engine, with no browser in it. Each module uses only those listed before it:
//! `set`, `game`, `records`, `route`, `schema`, `text`, `view`, `desk`, `learn`, `store`, `storage`.

pub mod desk;
pub mod game;
pub mod learn;
pub mod records;
pub mod route;
pub mod schema;
mod set;
pub mod storage;
pub mod store;
pub mod text;
pub mod view;
