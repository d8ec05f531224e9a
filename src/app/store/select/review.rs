use crate::app::route::Screen;
use crate::app::store::{Dialog, State};
use crate::app::text::{numbers, words};
use crate::coach::Position;

/// What the coach's own program is to draw, as texts, in which form it is handed over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CoachProps {
    /// Learn's address. Empty in a review.
    pub address: String,
    /// A `Telling` in a review, and otherwise a `Study`, as JSON. Empty until the coach has answered.
    pub answer: String,
    /// As JSON.
    pub notes: String,
    /// The player's own day, counted from 1970.
    pub today: String,
    /// How far the coach's download has come, in percent. Empty once it is loaded.
    pub download: String,
    /// The reviewed game's name and score, and its setup if it has one.
    pub name: String,
    pub setup: String,
    /// Empty unless it is the player's own game.
    pub is_own: String,
    /// The move number of the open turning point, and the letter of the way tried there.
    pub point: String,
    pub tried: String,
    /// Empty unless letters move.
    pub letter_keys: String,
}

impl CoachProps {
    pub fn texts(&self) -> [&str; 11] {
        let Self { address, answer, notes, today, download, name, setup, is_own, point, tried, letter_keys } = self;
        [address, answer, notes, today, download, name, setup, is_own, point, tried, letter_keys]
    }

    pub fn of_texts(texts: Vec<String>) -> Option<Self> {
        let [address, answer, notes, today, download, name, setup, is_own, point, tried, letter_keys] =
            texts.try_into().ok()?;
        Some(Self { address, answer, notes, today, download, name, setup, is_own, point, tried, letter_keys })
    }
}

/// `None` unless a review or Learn is on screen.
pub fn coach_props(state: &State) -> Option<CoachProps> {
    let (learning, mut props) = (&state.learning, CoachProps::default());
    match state.screen {
        Screen::Learn => (props.address, props.answer) = (learning.address.clone(), learning.study.clone()),
        Screen::Review(_) => {
            let viewer = state.viewer.as_ref()?;
            let (review, game) =
                (viewer.review.as_ref().filter(|it| it.error.is_none())?, &viewer.shown()?.recording.replay);
            props.answer = review.telling.as_deref().cloned().unwrap_or_default();
            let name = game.setup().map_or("Imported replay".into(), words::game_name);
            props.name = format!("{name} · {}", numbers::score(game.score()));
            props.setup = game.setup().map(|setup| setup.to_string()).unwrap_or_default();
            props.is_own.extend((!viewer.shown()?.recording.caveats.imported).then_some('y'));
        }
        _ => return None,
    }
    if let Some(Dialog::Retry(number, tried)) = state.dialog {
        props.point = number.to_string();
        props.tried.extend(tried.map(|direction| direction.letter()));
    }
    (props.notes, props.today) = (
        serde_json::to_string(&Vec::from_iter(state.records.notes())).unwrap_or_default(),
        state.now.own_date().to_epoch_days().to_string(),
    );
    props.letter_keys.extend(state.settings().letter_keys.then_some('y'));
    props.download = state.coach_download().map(|percent| percent.to_string()).unwrap_or_default();
    Some(props)
}

/// The viewer's position for the analysis board, unless it is the present board of a running game that counts.
pub fn position_to_analyse(state: &State) -> Option<Position> {
    let playback = state.viewer.as_ref()?.shown()?;
    let is_present = state
        .records
        .placed_games()
        .any(|game| !game.slot.is_practice() && game.outcome.is_none() && game.board.0 == *playback.frame.board());
    Position::from_board(playback.frame.board()).filter(|_| !is_present && playback.recording.replay.rules().is_plain())
}
