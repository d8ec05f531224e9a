//! The Daily among friends.

use corner::app::game::{DayResult, SenderId};
use corner::app::route::{Address, Screen, Source};
use corner::app::store::select::{self, Player};
use corner::app::store::{Action, Dialog, FriendAction};
use corner::engine::Direction::{Down, Left, Right, Up};

use crate::support::{Device, SITE, Tab};

const DAY_MS: u64 = 24 * 3_600_000;

/// Someone who has finished today's Daily, in a way of their own for each number.
fn player(number: usize, name: &str) -> Tab {
    let ways = [
        [Left, Down, Right, Up],
        [Up, Right, Down, Left],
        [Down, Left, Up, Right],
        [Right, Up, Left, Down],
    ];
    let mut tab = Device::new(number as u64 * 1_000_000).open("#/daily");
    tab.cycle_through(ways[number], u32::MAX);
    tab.act(Action::ShareResult);
    assert_eq!(tab.state().dialogs().last(), Some(&Dialog::AskName));
    tab.act(Action::Friends(FriendAction::ShareAs(name.into())));
    tab
}

fn hash(text: &str) -> &str {
    text.rsplit_once(SITE).unwrap().1
}

fn score(tab: &Tab) -> u64 {
    tab.game().score().to_u64().unwrap()
}

fn table(tab: &Tab) -> Vec<(String, u64)> {
    let rows = select::friends(&tab.state(), None).day;
    rows.into_iter()
        .map(|row| (row.name, row.score.to_u64().unwrap()))
        .collect()
}

fn verdict(tab: &Tab) -> String {
    let state = tab.state();
    match state.dialogs().last() {
        Some(Dialog::Answer) => select::answer(&state).unwrap().verdict,
        _ => select::result(&state).unwrap().race.unwrap().verdict,
    }
}

fn expected_verdict(own: u64, name: &str, theirs: u64) -> String {
    let margin = corner::app::text::numbers::grouped(&own.abs_diff(theirs));
    if own > theirs {
        format!("You beat {name} by {margin}")
    } else {
        format!("{name} is ahead by {margin}")
    }
}

#[test]
fn a_pasted_chat_fills_the_table_once_and_leaves_the_players_own_link_out() {
    let [mut ann, mut other_ann, mut me] = [player(0, "Ann"), player(1, "Ann"), player(2, "")];
    let chat = [&mut ann, &mut other_ann, &mut me]
        .map(|tab| tab.shared(Action::ShareResult))
        .join("\n[12:01] gg\n");
    let mut scores = [score(&ann), score(&other_ann), score(&me)];
    scores.sort_by_key(|&score| std::cmp::Reverse(score));
    for added in ["2 new results added.", "0 new results added."] {
        me.act(Action::Paste(chat.clone()));
        assert_eq!((me.state().toast(), &*me.hash), (Some(added), "#/friends"));
    }
    me.reload();
    let (mut names, shown): (Vec<String>, Vec<u64>) = table(&me).into_iter().unzip();
    names.sort();
    assert_eq!((shown, &*names[2]), (scores.into(), "You"));
    assert!(
        names[0] != names[1] && names[..2].iter().all(|name| name.starts_with("Ann #")),
        "{names:?}"
    );
    let week = select::friends(&me.state(), None).week;
    assert_eq!(
        week.iter().map(|row| row.days_won).collect::<Vec<_>>(),
        [1, 0, 0]
    );
}

#[test]
fn a_name_arrives_as_it_was_typed_and_a_link_stays_short() {
    // Scenario 105.
    for name in ["Tom & Jerry?", "<b>100%</b> #1", "李小龙"] {
        let mut sender = player(0, name);
        for action in [Action::ShareResult, Action::Challenge] {
            let mut friend = Device::new(5_000_000).open(hash(&sender.shared(action)));
            friend.reload();
            assert_eq!(table(&friend), [(name.into(), score(&sender))]);
        }
    }
    assert!(hash(&player(0, &"🦊".repeat(24)).shared(Action::ShareResult)).len() <= 150);
}

#[test]
fn a_link_that_is_cut_altered_or_early_is_refused() {
    let link = hash(&player(0, "Ann").shared(Action::ShareResult)).to_owned();
    let mut tab = Device::new(5_000_000).open("");
    for length in "#/friends?r=".len()..link.len() {
        tab.go(&link[..length]);
        assert!(
            tab.state().problem().unwrap().contains("cut short"),
            "{}",
            &link[..length]
        );
    }
    tab.go(&link.replace(".20261225.", ".20261224."));
    assert!(tab.state().problem().unwrap().contains("damaged"));
    tab.device
        .set_clock(crate::support::at("2026-12-24", 12, 0));
    tab.go(&link);
    assert!(tab.state().problem().unwrap().contains("2026-12-25"));
    assert!(tab.state().records().friends().is_empty());
}

/// Like the samples of `stored_samples.rs`, this is never edited.
#[test]
fn version_1_of_the_short_link_opens() {
    let result = DayResult::read(include_str!("../data/stored/result-link-v1.txt")).unwrap();
    assert_eq!(
        (
            &*result.name,
            result.score.to_string(),
            result.tile,
            result.attempt
        ),
        ("Ann", "3404".into(), 8, Some(1))
    );
}

#[test]
fn a_friend_is_renamed_removed_and_brought_back() {
    let link = player(0, "Ann").shared(Action::ShareResult);
    let mut me = Device::new(5_000_000).open(hash(&link));
    let Player::Friend(sender) = select::friends(&me.state(), None).day[0].player else {
        panic!()
    };
    me.act(Action::Friends(FriendAction::Rename(sender, "Mum".into())));
    me.act(Action::Friends(FriendAction::Remove(sender)));
    me.act(Action::Paste(format!("{link}\n{link}")));
    assert!(
        me.state()
            .toast()
            .unwrap()
            .starts_with("0 new results added. A friend you removed")
    );
    me.act(Action::Paste(link.clone()));
    assert_eq!(table(&me), []);
    me.go(hash(&link));
    assert_eq!(table(&me)[0].0, "Mum");
}

#[test]
fn after_a_restore_both_ids_are_the_players_and_the_older_signs() {
    let sender = |text: &str| -> SenderId {
        DayResult::read(text.rsplit_once("r=").unwrap().1)
            .unwrap()
            .sender
    };
    let mut older = player(0, "Ann");
    let mut newer = Device::new(5_000_000).open("#/daily");
    newer.device.wait(1000);
    newer.play_out_differently();
    let newer_link = newer.shared(Action::Friends(FriendAction::ShareAs("Ann".into())));
    older.go(hash(&newer_link));
    assert_eq!(table(&older).len(), 2);

    older.restore(&newer.backup());
    newer.restore(&older.backup());
    older.go("#/daily");
    assert!(older.state().records().friends().is_empty());
    let signed = sender(&newer.shared(Action::ShareResult));
    assert_eq!(
        (Some(signed), signed == sender(&newer_link)),
        (older.state().records().friends().signature(), false)
    );
}

#[test]
fn whole_games_are_checked_and_can_be_watched_and_raced_from_the_table() {
    let [mut ann, mut bo, mut me] = [player(0, "Ann"), player(1, "Bo"), player(2, "Cy")];
    let chat = [
        ann.shared(Action::ShareResult),
        ann.shared(Action::Challenge),
        bo.shared(Action::Challenge),
    ];
    me.act(Action::Paste(chat.join("\n")));
    let rows = select::friends(&me.state(), None).day;
    assert_eq!(rows.len(), 3);
    for friend in [&ann, &bo] {
        let game = rows
            .iter()
            .find(|row| row.score == *friend.game().score())
            .unwrap()
            .game
            .unwrap();
        me.act(Action::Visit(Address::Page(Screen::Replay(
            Source::Friend(game),
        ))));
        assert_eq!(me.playback().length() as u32, friend.moves());
        me.act(Action::Friends(FriendAction::Race(game)));
        assert_eq!(
            (
                me.moves(),
                &me.state().open().challenge().unwrap().finish.score
            ),
            (0, friend.game().score())
        );
    }
}

#[test]
fn an_answer_to_someone_else_is_compared_with_the_players_own_result() {
    // Scenarios 100 and 101.
    let [mut ann, mut dan, mut eve, mut cy] = [
        player(0, "Ann"),
        player(1, "Dan"),
        player(2, "Eve"),
        player(3, "Cy"),
    ];
    let challenge = ann.shared(Action::Challenge);
    for (friend, name) in [(&mut dan, "Dan"), (&mut eve, "Eve")] {
        friend.go(hash(&challenge));
        cy.go(hash(&friend.shared(Action::Challenge)));
        assert_eq!(
            verdict(&cy),
            expected_verdict(score(&cy), name, score(friend))
        );
    }
}

#[test]
fn a_link_is_compared_at_once_with_the_days_result_and_no_later_attempt_is_tallied() {
    // Scenario 102.
    let mut ann = player(0, "Ann");
    let challenge = ann.shared(Action::Challenge);
    for waits in [false, true] {
        let mut me = player(1, "Bo");
        let own = score(&me);
        me.new_game();
        me.device.wait(if waits { DAY_MS } else { 1000 });
        me.go(hash(&challenge));
        assert_eq!(verdict(&me), expected_verdict(own, "Ann", score(&ann)));
        let tally = me.state().race_tally();
        me.act(Action::CloseDialog);
        me.cycle_through([Down, Left, Up, Right], u32::MAX);
        assert_eq!((me.state().race_tally(), tally.0 + tally.1), (tally, 1));
    }
}

#[test]
fn the_daily_tab_shows_today_and_offers_a_game_that_was_left_for_days() {
    // Scenario 104.
    let mut tab = Device::new(1).open("#/daily");
    tab.cycle(5);
    tab.device.wait(2 * DAY_MS);
    tab.reload();
    assert_eq!(tab.game().setup().date(), "2026-12-27".parse().ok());
    let older = select::daily_link(&tab.state(), true);
    assert!(older.reminder.is_some());
    assert_eq!(select::daily_link(&tab.state(), false).reminder, None);
    tab.act(Action::Visit(older.address));
    tab.reload();
    assert_eq!((tab.moves(), tab.state().open().slot().is_own()), (5, true));
}

#[test]
fn the_line_under_the_daily_leads_to_the_calendar_then_the_result_then_the_friends() {
    let label = |tab: &Tab| select::daily_link(&tab.state(), false).label;
    assert_eq!(label(&Device::new(1).open("#/daily")), "Calendar");
    let mut me = player(0, "Cy");
    assert_eq!(label(&me), "Day’s result");
    let chat = player(1, "Ann").shared(Action::ShareResult);
    me.go("#/friends");
    me.act(Action::Paste(chat));
    assert_eq!(label(&me), "Friends");
}

#[test]
fn a_later_attempt_shares_the_days_result() {
    let mut me = player(0, "Cy");
    let first = score(&me);
    me.new_game();
    me.cycle_through([Down, Left, Up, Right], u32::MAX);
    assert_ne!(score(&me), first);
    let friend = Device::new(5_000_000).open(hash(&me.shared(Action::ShareResult)));
    assert_eq!(table(&friend), [("Cy".into(), first)]);
}

#[test]
fn a_chat_without_a_good_link_is_refused_in_its_own_words() {
    let link = player(0, "Ann").shared(Action::ShareResult);
    let mut me = Device::new(5_000_000).open("#/friends");
    me.act(Action::Paste("see you at eight".into()));
    let dialog = format!("{:?}", me.state().dialogs());
    assert!(dialog.contains("no result links"), "{dialog}");
    me.act(Action::Paste(format!(
        "{} {SITE}#/classic",
        &link[..link.len() - 2]
    )));
    assert!(me.state().problem().unwrap().contains("1 link left out"));
}

#[test]
fn having_raced_a_challenge_does_not_make_it_the_players_own() {
    let mut ann = Device::new(1).open("#/classic?seed=7");
    ann.cycle(20);
    let challenge = ann.shared(Action::Challenge);
    let [mut cy, mut dan] =
        [1, 2].map(|number| Device::new(number * 1_000_000).open(hash(&challenge)));
    cy.cycle_through([Down, Left, Up, Right], u32::MAX);
    dan.cycle_through([Up, Right, Down, Left], u32::MAX);
    let tally = cy.state().race_tally();
    cy.go(hash(&dan.shared(Action::Challenge)));
    assert_eq!(
        (select::answer(&cy.state()), cy.state().race_tally()),
        (None, tally)
    );
}

#[test]
fn past_a_trial_that_fell_short_the_gap_is_in_points() {
    let mut ann = Device::new(1).open("#/trial-512?seed=7");
    ann.cycle(10);
    let mut me = Device::new(5_000_000).open(hash(&ann.shared(Action::Challenge)));
    me.cycle(40);
    let select::Status::Ghost { gap, .. } = select::status(&me.state()) else {
        panic!("no ghost")
    };
    assert!(gap.ends_with(" ahead") && !gap.contains(" s "), "{gap}");
}
