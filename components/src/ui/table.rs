use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub headings: &'static [&'static str],
    /// Its rows.
    pub children: Html,
}

#[function_component]
pub fn Table(TableProps { headings, children }: &TableProps) -> Html {
    html! {
        <table>
            <thead><tr>for heading in headings.iter() { <th>{*heading}</th> }</tr></thead>
            <tbody>{children}</tbody>
        </table>
    }
}

#[derive(PartialEq, Properties)]
pub struct FactProps {
    pub label: &'static str,
    pub children: Html,
}

/// A labelled figure, for a `<dl>`.
#[function_component]
pub fn Fact(FactProps { label, children }: &FactProps) -> Html {
    html!(<div class="figure"><dt>{*label}</dt><dd>{children}</dd></div>)
}
