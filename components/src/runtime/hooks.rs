use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use corner::app::store::{Action, State};
use yew::prelude::*;

use super::store::{Store, Subscriber};

#[hook]
pub fn use_store() -> Store {
    use_context().expect("every component that uses the store is inside its provider")
}

/// A part of the state. The component redraws when that part changes, and only then.
#[hook]
pub fn use_selector<T: PartialEq + 'static>(select: fn(&State) -> T) -> Rc<T> {
    let selected = use_subscription(Box::new(move |state, known| {
        let fresh = select(state);
        (known.downcast_ref() != Some(&fresh)).then(|| Rc::new(fresh) as _)
    }));
    selected.downcast().unwrap_or_else(|_| unreachable!("a selector always gives its own type"))
}

/// Gives a new value if the state's differs from the one that is known.
type Selector = dyn Fn(&State, &dyn Any) -> Option<Rc<dyn Any>>;

/// The part of [`use_selector`] that is the same for every type, so that the download holds it once.
#[hook]
fn use_subscription(select: Box<Selector>) -> Rc<dyn Any> {
    let (store, redraw) = (use_store(), use_force_update());
    let subscription = use_ref(|| {
        let selected = Rc::new(RefCell::new(select(&store.state(), &()).unwrap_or(Rc::new(()))));
        let known = selected.clone();
        let subscriber: Rc<Subscriber> = Rc::new(move |state| {
            let fresh = select(state, &**known.borrow());
            if let Some(fresh) = fresh {
                known.replace(fresh);
                redraw.force_update();
            }
        });
        store.subscribe(&subscriber);
        (selected, subscriber)
    });
    subscription.0.borrow().clone()
}

/// A part of the state that is costly to work out, so it is worked out only when `key` changes. Get the key from a cheap
/// [`use_selector`].
#[hook]
pub fn use_derived<K: PartialEq + 'static, T: 'static>(key: K, derive: fn(&State, &K) -> T) -> Rc<T> {
    let store = use_store();
    use_memo(key, |key| derive(&store.state(), key))
}

/// Makes callbacks that send actions to the store.
#[derive(Clone, PartialEq)]
pub struct Dispatch(Store);

impl Dispatch {
    pub fn on(&self, action: Action) -> Callback<()> {
        self.with(move |()| action.clone())
    }

    pub fn with<T>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        let store = self.0.clone();
        Callback::from(move |value| store.dispatch(action(value)))
    }
}

#[hook]
pub fn use_dispatch() -> Dispatch {
    Dispatch(use_store())
}

#[cfg(test)]
mod tests {
    use corner::engine::Direction;
    use gloo::timers::future::TimeoutFuture;
    use gloo::utils::document;
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[derive(PartialEq, Properties)]
    struct Props {
        store: Store,
    }

    #[function_component]
    fn Moves() -> Html {
        let moves = use_selector(|state| state.open().game().move_count());
        let drawings = yew_hooks::use_renders_count();
        html!({ format!("{moves} moves, drawn {drawings} times") })
    }

    #[function_component]
    fn Provided(Props { store }: &Props) -> Html {
        html!(<ContextProvider<Store> context={store.clone()}><Moves /></ContextProvider<Store>>)
    }

    #[wasm_bindgen_test]
    async fn a_component_redraws_once_for_a_run_of_changes_and_not_for_others() {
        let (store, root) = (Store::start(), document().create_element("div").unwrap());
        store.dispatch(Action::Open("#/classic?seed=42".into()));
        store.dispatch(Action::NewGame);
        let app = yew::Renderer::<Provided>::with_root_and_props(root.clone(), Props { store: store.clone() }).render();
        let moves = vec![Action::Move(Direction::Left), Action::Move(Direction::Down)];
        for (actions, shown) in [
            (vec![], "0 moves, drawn 1 times"),
            (moves.clone(), "2 moves, drawn 2 times"),
            (vec![Action::Tick, Action::Toast("Hello".into())], "2 moves, drawn 2 times"),
        ] {
            actions.into_iter().for_each(|action| store.dispatch(action));
            TimeoutFuture::new(10).await;
            assert_eq!(root.text_content().unwrap(), shown);
        }
        app.destroy();
        TimeoutFuture::new(10).await;
        store.dispatch(Action::Undo);
        TimeoutFuture::new(10).await;
        assert_eq!(store.subscriber_count(), 0);
    }
}
