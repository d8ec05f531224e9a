use std::rc::Rc;

use corner::formats::Recording;

/// A game as a property. It is compared by identity, since comparing a long one move by move at every draw would be slow.
#[derive(Clone)]
pub struct Shown(pub Rc<Recording>);

impl PartialEq for Shown {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
