use super::Figure;
use super::result::{beaten_best, figures};
use crate::app::game::Category;
use crate::app::records::Medal;
use crate::app::store::State;
use crate::app::text::{dates, modes, words};
use crate::engine::{Board, Look};
use crate::{t, wording};

/// What the picture of a game shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub file_name: String,
    pub name: String,
    /// The date, and how the game ended.
    pub caption: String,
    pub lead: Figure,
    pub facts: String,
    pub is_best: bool,
    pub board: Board,
    pub look: Look,
    /// The site's address, as one would type it.
    pub site: String,
}

pub fn card(state: &State) -> Card {
    let open = &state.open;
    let setup = state.open.game.setup;
    let result = open.result();
    let day = result
        .as_ref()
        .map_or(state.now.own_date(), |finish| finish.when.day);
    let caption = [
        Some(dates::short(setup.date().unwrap_or(day))),
        setup
            .date()
            .filter(|_| open.slot().is_own())
            .map(|_| words::attempt(open.game.attempt)),
        Medal::earned(setup, open.game.largest()).map(words::medal),
        result.as_ref().map(|finish| words::ending(finish.outcome)),
        (open.slot().is_practice() && open.game.caveats.is_empty()).then(|| t!("practice")),
    ];
    let finish = result.unwrap_or_else(|| open.game.standing());
    let (lead, facts) = figures(setup, &finish);
    let caveats = words::caveats(finish.caveats);
    let site = state
        .site
        .split_once("://")
        .map_or(&*state.site, |(_, rest)| rest);
    Card {
        file_name: format!("{}.png", words::file_stem(Some(setup))),
        name: modes::category(Category::of(setup)),
        caption: wording::facts(caption.into_iter().flatten().chain(caveats)),
        lead,
        facts,
        is_best: beaten_best(state, &finish).is_some(),
        board: finish.board.0,
        look: open.mode().look,
        site: site
            .trim_end_matches("index.html")
            .trim_end_matches('/')
            .into(),
    }
}
