use corner::engine::Direction;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Arrow(Direction),
    Camera,
    Close,
    Coach,
    Delete,
    Export,
    First,
    Flag,
    Help,
    Import,
    Last,
    List,
    More,
    Next,
    Pause,
    Play,
    Previous,
    Puzzle,
    Race,
    Records,
    Settings,
    Share,
    Undo,
}

/// Strokes on a 24-unit grid.
pub fn icon(icon: Icon) -> Html {
    let path = match icon {
        Icon::Arrow(Direction::Left) => "M19 12H5m6-6-6 6 6 6",
        Icon::Arrow(Direction::Right) => "M5 12h14m-6-6 6 6-6 6",
        Icon::Arrow(Direction::Up) => "M12 19V5m-6 6 6-6 6 6",
        Icon::Arrow(Direction::Down) => "M12 5v14m-6-6 6 6 6-6",
        Icon::Camera => "M3 8h4l2-3h6l2 3h4v11H3zm9 2a3 3 0 1 0 .01 0",
        Icon::Close => "M6 6l12 12M18 6 6 18",
        Icon::Coach => "M10 21h4m-5-4v-2.5a6 6 0 1 1 6 0V17z",
        Icon::Delete => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
        Icon::Export => "M12 4v11m-5-5 5 5 5-5M5 20h14",
        Icon::First => "M6 6v12M18 6l-7 6 7 6",
        Icon::Flag => "M6 21V4h12l-3 4.5 3 4.5H6",
        Icon::Help => "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.6 2.3c-.7.4-1.1.9-1.1 1.7m0 3.2v.1",
        Icon::Import => "M12 15V4M7 9l5-5 5 5M5 20h14",
        Icon::Last => "M18 6v12M6 6l7 6-7 6",
        Icon::List => "M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",
        Icon::More => "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
        Icon::Next => "m9 6 7 6-7 6",
        Icon::Pause => "M9 5v14m6-14v14",
        Icon::Play => "M8 5v14l11-7z",
        Icon::Previous => "m15 6-7 6 7 6",
        Icon::Puzzle => "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm13 0v6m-3-3h6",
        Icon::Race => "M13 3 5 14h6l-1 7 9-11h-6z",
        Icon::Records => "M5 20v-7m7 7V4m7 16V9",
        Icon::Settings => "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
        Icon::Share => "M12 14V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
        Icon::Undo => "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
    };
    html!(<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>)
}
