use corner::engine::Direction;
use icondata_lu as lucide;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: icondata_core::Icon,
}

#[function_component]
pub fn Icon(Props { of }: &Props) -> Html {
    // The markup is the icon crate's own, and holds nothing from a player.
    Html::from_html_unchecked(
        format!(r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{}</svg>"#, of.data).into(),
    )
}

pub fn arrow(direction: Direction) -> icondata_core::Icon {
    match direction {
        Direction::Left => lucide::LuArrowLeft,
        Direction::Right => lucide::LuArrowRight,
        Direction::Up => lucide::LuArrowUp,
        Direction::Down => lucide::LuArrowDown,
    }
}
