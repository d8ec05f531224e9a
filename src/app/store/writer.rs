//! How this tab writes the open game down.

use std::rc::Rc;

use crate::app::facts::{Fact, Landmark, Page, Save, SaveId, Shelf};
use crate::app::game::{GameId, Play, SavedGame};

#[derive(Clone, Debug)]
pub struct Writer {
    pub shelf: Shelf,
    /// This tab's save, once it has changed the game.
    save: Option<SaveId>,
    from: Option<Landmark>,
    page: Page,
    released_id: Option<GameId>,
}

impl Writer {
    /// For a game that has never been saved.
    pub fn new(id: GameId, plays: &[Play]) -> Self {
        Self {
            shelf: Shelf::first(id),
            save: None,
            from: None,
            page: Page::of_plays(plays),
            released_id: None,
        }
    }

    /// For a game that goes on from a save, which it leaves as it is.
    pub fn after(save: &Save) -> Self {
        Self {
            shelf: save.shelf,
            save: None,
            from: Some(save.end()),
            page: save.page.clone(),
            released_id: save.released_id,
        }
    }

    pub fn note(&mut self, play: Play) {
        play.write(&mut self.page.text);
    }

    pub fn save(&self) -> Option<SaveId> {
        self.save
    }

    /// The facts that say how the game now stands, in the order in which they must be stored. `random` names a new save.
    pub fn write(&mut self, game: &SavedGame, random: u64) -> Vec<Fact> {
        let id = *self
            .save
            .get_or_insert_with(|| SaveId(GameId::of_text(&format!("save {random} {}", game.id))));
        // The save of a game that is over is read at every start, so it carries no moves.
        let is_over = game.outcome.is_some() || game.is_left;
        let sealed = if is_over || self.page.is_full() {
            self.page.seal(self.shelf)
        } else {
            None
        };
        let save = Save {
            id,
            shelf: self.shelf,
            from: self.from,
            game: game.clone(),
            page: self.page.clone(),
            released_id: self.released_id,
        };
        sealed
            .map(Fact::Moves)
            .into_iter()
            .chain([Fact::Save(Rc::new(save))])
            .collect()
    }
}
