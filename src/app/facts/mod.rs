//! All that is stored is a set of facts. Start-up, a second tab and a restored backup each take the union with it.
//!
//! Most facts never change. The rest have a rank, and under one key the highest rank holds all that the lower ones did.
//! So the union is the same in any order, and nothing has to decide between two copies.

mod choices;
mod fact;
mod friends;
mod games;
mod moves;
mod note;
mod set;
mod settings;
mod stored;

pub use choices::{Area, Focus, Occupant, Place, Recent, Rival};
pub use fact::{Fact, Key, Reach};
pub use friends::{Friend, Sender};
pub use games::{
    Deletion, ImportedReplay, Landmark, OldBest, Overlap, Review, Save, SaveId, Shelf, Summary,
    Tally,
};
pub use moves::{Moves, Page};
pub use note::{Note, Reviewed, Slip};
pub use set::Facts;
pub use settings::{Settings, Theme};
pub use stored::{Damage, Stored};
