//! Keeping the language on screen in step with the settings.

use corner::app::facts::Settings;
use corner::app::store::Action;
use corner::t;

use super::Store;
use crate::platform::language;

enum Switch {
    Done,
    Unreachable,
    /// Another language was chosen while this one was on its way.
    Overtaken,
}

impl Store {
    /// The choice is stored only once the language is here.
    pub fn choose_language(&self, tag: String) {
        self.spawn(async move |store| match store.speak(&tag).await {
            Switch::Done => {
                let settings = store.state().settings().clone();
                store.dispatch(Action::Configure(Settings {
                    language: Some(tag),
                    ..settings
                }));
            }
            Switch::Unreachable => store.dispatch(Action::Toast(t!("language-unreachable"))),
            Switch::Overtaken => {}
        });
    }

    /// Another tab or a backup may change the setting.
    pub(super) fn follow_language(&self) {
        let state = self.state();
        let wanted = &state.settings().language;
        if *wanted == *self.0.language_setting.borrow() {
            return;
        }
        self.0.language_setting.replace(wanted.clone());
        if let Some(tag) = wanted.clone().filter(|tag| tag != state.language()) {
            self.spawn(async move |store| _ = store.speak(&tag).await);
        }
    }

    async fn speak(&self, tag: &str) -> Switch {
        let fetching = &self.0.devices.language_fetching;
        let Some(loaded) = fetching.run(language::fetch(tag)).await else {
            return Switch::Overtaken;
        };
        let Some(tag) = loaded.as_ref().and_then(language::speak) else {
            return Switch::Unreachable;
        };
        self.dispatch(Action::Speak(tag));
        Switch::Done
    }
}
