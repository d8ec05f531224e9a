//! Thin adapters over the browser. Each treats a missing or refused feature as an ordinary answer.

pub mod appearance;
pub mod archive;
pub mod coach;
pub mod feedback;
pub mod files;
pub mod screenshot;
pub mod share;
pub mod storage;

use chrono::NaiveDate;
use corner::calendar::date_at;
use corner::store::Now;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, EventTarget, HtmlElement};

pub fn steady_ms() -> u64 {
    window().performance().map_or(0.0, |performance| performance.now()) as u64
}

pub fn today() -> NaiveDate {
    date_at(js_sys::Date::now() as i64)
}

pub fn now() -> Now {
    let mut random = [0; 16];
    if let Ok(crypto) = window().crypto() {
        let _ = crypto.get_random_values_with_u8_array(&mut random);
    }
    let random = u128::from_le_bytes(random);
    Now { unix_ms: js_sys::Date::now() as i64, steady_ms: steady_ms(), seed: (random >> 64) as u32, id: random as u64 }
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

pub fn is_dialog_open() -> bool {
    find("dialog[open]").is_some()
}

pub fn focus(element: Option<Element>) {
    if let Some(element) = element {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Scrolls only as far as it takes.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = call(&element, "scrollIntoView", &object(&[("block", "nearest".into())]));
    }
}

/// Whether the event happened on or inside an element that matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// The value of the field that an input event came from.
pub fn field_value(event: &Event) -> String {
    event.target().and_then(|field| property(&field, "value").as_string()).unwrap_or_default()
}

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, name: &'static str, handler: fn(&Event)) {
    EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), handler).forget();
}

/// Tells the boot script something.
pub fn signal(name: &str) {
    if let Ok(event) = Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}

/// Lets the browser draw and take input, for at least this long.
pub async fn pause(ms: u32) {
    let timer = Promise::new(&mut |resolve, _| {
        Timeout::new(ms, move || drop(resolve.call0(&JsValue::NULL))).forget();
    });
    let _ = JsFuture::from(timer).await;
}

/// `undefined` where the object or the property is missing.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new().into();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}

/// Calls a method that not every browser has.
pub fn call(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    property(object, method).dyn_into::<Function>()?.apply(object, &Array::of1(argument))
}

/// Waits for what [`call`] returned.
pub async fn settled(result: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&result?)).await
}
