use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::prelude::*;

/// A component's own state. Unlike `use_state`'s handle it never goes stale in a timer or listener.
pub struct Local<T> {
    value: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

impl<T> Clone for Local<T> {
    fn clone(&self) -> Self {
        Self { value: self.value.clone(), redraw: self.redraw.clone() }
    }
}

impl<T: 'static> Local<T> {
    pub fn get(&self) -> Ref<'_, T> {
        self.value.borrow()
    }

    pub fn change(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.value.borrow_mut());
        self.redraw.force_update();
    }

    /// A callback that changes the state with its argument.
    pub fn setter<A: 'static>(&self, change: fn(&mut T, A)) -> Callback<A> {
        let local = self.clone();
        Callback::from(move |argument| local.change(|value| change(value, argument)))
    }

    /// A button's handler that changes the state with this argument.
    pub fn with<A: Copy + 'static>(&self, argument: A, change: fn(&mut T, A)) -> impl Fn() + use<T, A> {
        let setter = self.setter(change);
        move || setter.emit(argument)
    }
}

#[hook]
pub fn use_local<T: 'static, F: FnOnce() -> T>(initial: F) -> Local<T> {
    Local { value: use_mut_ref(initial), redraw: use_force_update() }
}
