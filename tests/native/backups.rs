use corner::engine::Mode;
use corner::game::Slot;
use corner::records::Order;
use corner::store::Action;
use corner::stored::{Backup, Settings, Theme};

use crate::support::{Device, Dice, Tab};

/// A profile with finished, abandoned and running games.
fn used_profile(first_id: u64) -> Tab {
    let mut dice = Dice::new(first_id);
    let mut tab = Device::new(first_id).open("");
    for hash in ["#/daily", "#/100-moves", "#/normal", "#/puzzle?seed=5", "#/classic?seed=5", "#/classic"] {
        tab.go(hash);
        for moves in [u32::MAX, 1 + dice.below(20) as u32, 1 + dice.below(50) as u32] {
            tab.device.set_seed(dice.word());
            tab.device.wait(1000);
            tab.new_game();
            tab.cycle(moves);
        }
    }
    tab.act(Action::Hide);
    tab
}

#[test]
fn a_backup_moves_everything_to_an_empty_profile() {
    for seed in 1..6 {
        let mut source = used_profile(seed * 1_000_000);
        source.act(Action::Configure(Settings { theme: Theme::Dark, ..Settings::default() }));
        let mut target = Device::new(1).open("#/records");
        target.restore(&source.backup());
        target.reload();
        for (slot, game) in source.state().games() {
            assert_eq!(target.state().game(slot), Some(game));
        }
        assert_eq!(target.state().records.entries(), source.state().records.entries());
        assert!(
            source
                .state()
                .records
                .bests()
                .iter()
                .all(|(category, best)| target.state().records.best(*category).score == best.score)
        );
        assert_eq!(target.state().settings, source.state().settings);
        assert!(
            source
                .device
                .archive
                .borrow()
                .iter()
                .all(|(key, value)| target.device.archive.borrow().get(key) == Some(value))
        );
    }
}

#[test]
fn restoring_into_a_used_profile_loses_nothing_and_twice_adds_nothing() {
    let (mut source, mut target) = (used_profile(1_000_000), used_profile(2_000_000));
    let (own, sum) = (target.game().clone(), [0, 1, 2].map(|index| source.totals()[index] + target.totals()[index]));
    let backup = source.backup();
    for _ in 0..2 {
        target.restore(&backup);
        target.reload();
        assert_eq!((target.game(), target.totals()), (&own, sum));
        assert_eq!(target.state().game(Slot::Copy(source.game().id)), Some(source.game()));
        assert_eq!(target.state().side_games().len(), 2 + 6);
    }
}

#[test]
fn an_older_backup_neither_rewinds_a_game_nor_revives_a_replaced_one() {
    let mut tab = used_profile(1);
    let backup = tab.backup();
    tab.cycle(3);
    tab.go("#/normal");
    tab.new_game();
    let (totals, classic) = (tab.totals(), tab.state().game(Slot::Own(Mode::Classic)).cloned());
    tab.restore(&backup);
    assert_eq!((tab.totals(), tab.state().game(Slot::Own(Mode::Classic)).cloned()), (totals, classic));
    assert!(tab.game().is_untouched());
}

#[test]
fn a_deleted_game_comes_back_from_a_backup_and_a_kept_one_stays() {
    let mut tab = used_profile(1);
    let listed = |tab: &Tab| tab.state().records.history(None, Order::Newest).len();
    let (whole, count) = (tab.backup(), listed(&tab));
    let id = tab.state().records.history(None, Order::Newest)[0].entry.id;
    tab.act(Action::Delete(id));
    let without = tab.backup();
    tab.restore(&whole);
    tab.restore(&without);
    tab.reload();
    assert_eq!(listed(&tab), count);
    assert!(tab.device.archive.borrow().contains_key(&format!("replay:{id}")));
}

#[test]
fn a_backup_may_be_saved_again_but_not_changed() {
    let text = used_profile(1).backup();
    let original = Backup::read(text.as_bytes()).unwrap();
    let reformatted = serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&text).unwrap()).unwrap();
    assert_eq!(
        Backup::read(format!("\u{feff}{}", reformatted.replace('\n', "\r\n")).as_bytes()).as_ref(),
        Ok(&original)
    );

    let mut dice = Dice::new(15);
    for _ in 0..1000 {
        if let Ok(opened) = Backup::read(&dice.alter(text.as_bytes())) {
            assert_eq!(opened, original);
        }
        assert!(Backup::read(&dice.noise()).is_err());
    }
    let game_file = include_bytes!("../data/files/good-daily.json");
    assert!(Backup::read(game_file).unwrap_err().to_string().contains("one game, not a backup"));
    assert!(
        Backup::read(text.replace("\"version\": 1", "\"version\": 2").as_bytes())
            .unwrap_err()
            .to_string()
            .contains("newer")
    );
}
