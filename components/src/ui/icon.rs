use corner::engine::Direction;
use icondata_lu as lucide;
use yew::prelude::*;

pub fn svg_icon(of: icondata_core::Icon) -> Html {
    // The markup is the icon crate's own, and holds nothing from a player. Its line breaks would be a button's text.
    Html::from_html_unchecked(
        format!(
            r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{}</svg>"#,
            of.data.replace('\n', "")
        )
        .into(),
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
