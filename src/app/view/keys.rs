//! What a key press means, on any keyboard layout.

use crate::engine::Direction;

/// The parts of a browser's key event that matter.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    /// What was typed, such as `q` or `ArrowLeft`.
    pub key: &'a str,
    /// Where the key is, such as `KeyA`.
    pub code: &'a str,
    pub shift: bool,
    pub alt: bool,
    /// Ctrl or Cmd.
    pub command: bool,
    pub repeat: bool,
    /// The focus is on something that Space presses.
    pub is_on_button: bool,
    pub is_in_dialog: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Undo,
    NewGame,
    Escape,
    Quit,
    ToggleSound,
    ToggleMotion,
}

impl KeyPress<'_> {
    /// `None` leaves the key to the browser.
    pub fn command(self, letter_keys: bool) -> Option<Command> {
        if self.shift || self.alt {
            return None;
        }
        if self.command {
            return (self.letter() == Some('z')).then_some(Command::Undo);
        }
        if let Some(direction) = self.direction(letter_keys) {
            return Some(Command::Move(direction));
        }
        match (self.key, self.letter().filter(|_| letter_keys)) {
            ("Backspace", _) => Some(Command::Undo),
            // A held key must not answer the question that it raised, or flicker a switch.
            _ if self.repeat => None,
            ("Escape", _) => Some(Command::Escape),
            (_, Some('r')) => Some(Command::NewGame),
            (_, Some('q')) => Some(Command::Quit),
            (_, Some('m')) => Some(Command::ToggleSound),
            (_, Some('e')) => Some(Command::ToggleMotion),
            _ => None,
        }
    }

    /// Whether this is Q. While paused nothing moves, so Q quits even where it sits on a direction key, as on AZERTY.
    pub fn is_quit(self, letter_keys: bool) -> bool {
        letter_keys
            && !(self.shift || self.alt || self.command || self.repeat)
            && self.letter() == Some('q')
    }

    fn direction(self, letter_keys: bool) -> Option<Direction> {
        match (
            self.key,
            if letter_keys || self.code.starts_with("Numpad") {
                self.code
            } else {
                ""
            },
        ) {
            ("ArrowLeft", _) | (_, "Numpad4" | "KeyA" | "KeyH") => Some(Direction::Left),
            ("ArrowRight", _) | (_, "Numpad6" | "KeyD" | "KeyL") => Some(Direction::Right),
            ("ArrowUp", _) | (_, "Numpad8" | "KeyW" | "KeyK") => Some(Direction::Up),
            ("ArrowDown", _) | (_, "Numpad2" | "KeyS" | "KeyJ") => Some(Direction::Down),
            _ => None,
        }
    }

    /// The letter typed in either case, or on a non-Latin layout the letter at that position.
    fn letter(self) -> Option<char> {
        let mut typed = self.key.chars();
        let character = typed.next().filter(|_| typed.next().is_none())?;
        let letter = if character.is_ascii() {
            character
        } else {
            self.code.strip_prefix("Key")?.chars().next()?
        };
        Some(letter.to_ascii_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press<'a>(key: &'a str, code: &'a str) -> KeyPress<'a> {
        KeyPress {
            key,
            code,
            ..KeyPress::default()
        }
    }

    #[test]
    fn directions_go_by_position_and_commands_by_letter() {
        let cases = [
            (press("q", "KeyA"), Some(Command::Move(Direction::Left))),
            (press("ц", "KeyW"), Some(Command::Move(Direction::Up))),
            (press("r", "KeyS"), Some(Command::Move(Direction::Down))),
            (press("D", "KeyD"), Some(Command::Move(Direction::Right))),
            (
                press("ArrowUp", "Numpad8"),
                Some(Command::Move(Direction::Up)),
            ),
            (press("4", "Numpad4"), Some(Command::Move(Direction::Left))),
            (press("4", "Digit4"), None),
            (press("a", "KeyQ"), None),
            (press("m", "Semicolon"), Some(Command::ToggleSound)),
            (press(",", "KeyM"), None),
            (press("к", "KeyR"), Some(Command::NewGame)),
            (
                KeyPress {
                    command: true,
                    ..press("z", "KeyW")
                },
                Some(Command::Undo),
            ),
            (
                KeyPress {
                    command: true,
                    ..press("я", "KeyZ")
                },
                Some(Command::Undo),
            ),
            (
                KeyPress {
                    command: true,
                    ..press("r", "KeyR")
                },
                None,
            ),
            (
                KeyPress {
                    alt: true,
                    ..press("ArrowLeft", "ArrowLeft")
                },
                None,
            ),
            (
                KeyPress {
                    repeat: true,
                    ..press("r", "KeyR")
                },
                None,
            ),
        ];
        for (press, command) in cases {
            assert_eq!(press.command(true), command, "{press:?}");
        }
    }

    #[test]
    fn the_setting_turns_off_letters_only() {
        assert_eq!(
            [press("w", "KeyW"), press("r", "KeyR")].map(|press| press.command(false)),
            [None, None]
        );
        assert_eq!(
            press("Backspace", "Backspace").command(false),
            Some(Command::Undo)
        );
        assert_eq!(
            KeyPress {
                command: true,
                ..press("z", "KeyZ")
            }
            .command(false),
            Some(Command::Undo)
        );
    }
}
