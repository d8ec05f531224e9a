use corner::address::Address;
use corner::engine::Mode;
use corner::game::{Game, Slot};
use corner::records::Category;
use corner::store::State;
use corner::view::{numbers, words};
use yew::prelude::*;

use crate::host::{self, Panel, Watch, use_store};
use crate::widgets::{Button, Icon, all, link, list, tag};

#[function_component]
pub fn ModeMenu() -> Html {
    use_store(Watch::Frame);
    let state = host::state();
    let side_games = state.side_games();
    let last_puzzle = side_games.iter().find(|(slot, _)| slot.is_puzzle()).map(|(_, game)| *game);
    let cards = |neon: bool| {
        let modes = Mode::ALL.into_iter().filter(|mode| mode.info().neon == neon);
        let card = |mode| {
            mode_card(&state, mode, if mode == Mode::Puzzle { last_puzzle } else { state.game(Slot::Own(mode)) })
        };
        tag("div", if neon { "mode-cards neon-cards" } else { "mode-cards" }, list(modes.map(card).collect()))
    };
    let saved = (!side_games.is_empty()).then(|| {
        all([
            tag("h2", "", "Puzzles and practice games"),
            tag("div", "mode-cards", list(side_games.iter().map(side_card).collect())),
        ])
    });
    let head = all([tag("h1", "", "Modes"), Button::both(Icon::Puzzle, "New puzzle").opens(Panel::NewPuzzle)]);
    tag("main", "page", all([tag("div", "page-head", head), cards(false), cards(true), saved.unwrap_or_default()]))
}

fn mode_card(state: &State, mode: Mode, game: Option<&Game>) -> Html {
    let best = state.records.best(game.map_or(Category::of_mode(mode), |game| Category::of(game.setup)));
    let best = match mode.info().neon {
        _ if best.score.is_zero() => "No best yet".into(),
        true => format!("Best tile {}", numbers::tile(best.tile, 6)),
        false => format!("Best {}", numbers::score(&best.score)),
    };
    draw_card(&Address::of_mode(mode), mode.name(), mode.info().summary, best, game.is_some_and(Game::is_waiting))
}

fn side_card(&(slot, game): &(Slot, &Game)) -> Html {
    let kind = match slot {
        Slot::Race(_) => "Race",
        _ if slot.is_puzzle() => "Puzzle",
        _ => "Practice",
    };
    let seed = if game.setup.date().is_some() { String::new() } else { format!(" · seed {}", game.setup.seed()) };
    let line = format!("{kind}{seed} · {}", numbers::counted(game.move_count().into(), "move"));
    draw_card(
        &Address::Game(slot),
        &words::game_name(game.setup),
        &line,
        format!("Score {}", numbers::score(&game.score)),
        game.is_waiting(),
    )
}

fn draw_card(address: &Address, name: &str, line: &str, figure: String, is_waiting: bool) -> Html {
    let foot = all([tag("b", "", figure), tag("span", "badge", if is_waiting { "Game waiting" } else { "" })]);
    link(
        "mode-card",
        address,
        false,
        all([tag("strong", "", name), tag("span", "muted", line), tag("span", "card-foot", foot)]),
    )
}
