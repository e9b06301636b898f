#include "core/grid/clash.h"
#include "tests/app/ui/race/race_window.h"

#include <QSignalSpy>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

/// What carries over from race to race and from evening to evening, in the windows of those who are there.
class RaceFamilyTest : public QObject {
    Q_OBJECT

    static void finish(const RaceWindow& window)
    {
        fillIn(window.active(), window.sheet().digits(), window.solution());
    }
    static void openCup(const RaceWindow& host, const RaceWindow& guest)
    {
        seatTogether(host, guest);
        for (const char* choice : {"Friendly", "6×6", "Cup of 3"})
            host.click(choice);
        AWAIT_TEXT(guest, "Cup race 1 of 3");
    }
    /// The host is three times as quick.
    static void race(const RaceWindow& host, const RaceWindow& guest, const QString& ready)
    {
        AWAIT(host.clock, host.has(ready) && guest.has(ready));
        guest.click(ready);
        host.click(ready);
        AWAIT(host.clock, guest.view->isUnderWay());
        pass(host.clock, 8s);
        finish(host);
        pass(host.clock, 10s);
        finish(guest);
        AWAIT(host.clock, !host.view->isUnderWay() && !guest.view->isUnderWay());
    }

private slots:
    void aCupEndsWithAChampionAndTheNextEveningRemembers()
    {
        ManualClock clock;
        const QTemporaryDir home;
        RaceWindow ann(clock, "Ann", home.path());
        const RaceWindow ben(clock, "Ben");
        openCup(ann, ben);
        race(ann, ben, "Ready");
        AWAIT_TEXT(ben, "The cup after race 1 of 3");
        QVERIFY(ben.text().contains("Ben (head start"));
        race(ann, ben, "Next race");
        QVERIFY(!ben.has("Change"));
        ann.click("Change");
        ann.click("Single races");
        QVERIFY(ann.has("End the cup"));
        QVERIFY(findButton(*ann.view, "Cup of 3")->isChecked());
        ben.click("Back");
        race(ann, ben, "Ready");
        AWAIT_TEXT(ann, "You win the cup!");
        AWAIT_TEXT(ben, "Ann wins the cup!");
        QVERIFY(ben.text().contains("The last race"));
        QVERIFY(ben.has("New cup"));

        ann.view.reset();
        RaceHistory reread(home.path(), ann.disk);
        ann.view = std::make_unique<RaceView>(ann.settings, ann.disk, home.path(), reread,
                                              RaceNetwork{.hosting = onLoopback(), .clock = &clock});
        QVERIFY(showActive(*ann.view));
        const RaceWindow benAgain(clock, "ben");
        seatTogether(ann, benAgain);
        AWAIT_TEXT(benAgain, "6×6");
        QVERIFY(benAgain.text().contains("Friendly · Cup race 1 of 3"));
        QVERIFY(benAgain.text().contains("ben (you), head start"));

        ann.click("League");
        QVERIFY(ann.text().contains(QRegularExpression("Ann, 3 races · 3 win.*, 1 cup")));
        ann.click("Forget Ben");
        ann.click("Yes, forget");
        QVERIFY(!ann.text().contains("Ben"));
        QCOMPARE(reread.league().league().people().size(), 1U);
        ann.view.reset();
    }

    void theStandingsSayWhatBreaksATie()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const RaceWindow ben(clock, "Ben");
        openCup(ann, ben);
        race(ann, ben, "Ready");
        AWAIT_TEXT(ann, "The cup after race 1 of 3");
        QVERIFY(!ann.text().contains("With equal points"));
        race(ben, ann, "Next race");
        AWAIT_TEXT(ann, "With equal points");
    }

    void theLobbySaysWhyNoPhoneComesAndTheCodeCanBeCalledUp()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const RaceWindow ben(clock, "Ben");
        ann.click("Host a table");
        QVERIFY(!ann.text().contains("No phone has come"));
        pass(clock, 50s);
        QVERIFY(ann.text().contains("No phone has come"));
        ann.click("Address and code");
        ann.click("Copy link");
        ben.join(QGuiApplication::clipboard()->text());
        AWAIT(clock, ben.has("Ready"));
        QVERIFY(!ben.has("Show the code for phones"));
        startSeated(ann, ben);
        pass(clock, 30s);
        finish(ann);
        ann.click("Show the code for phones");
        pass(clock, 61s);
        QVERIFY(ann.text().contains("127.0.0.1:"));
        ann.click("Back");
        QVERIFY(ann.text().contains("You won!"));
    }

    void aWinnerSeesTheRaceAndNoBoard()
    {
        ManualClock clock;
        BareHost zoe(clock);
        const RaceWindow ben(clock, "Ben");
        startAsGuest(zoe, ben);
        pass(clock, 30s);
        finish(ben);
        AWAIT_TEXT(ben, "You are 1st");
        QVERIFY(!findVisible<BoardWidget>(*ben.view));
        QVERIFY(ben.text().contains("Zoe · 0/41"));
        press(*ben.view, Qt::Key_Space);
        press(*ben.view, Qt::Key_Return);
        QVERIFY(!ben.text().contains("If you leave"));
    }

    void theHelpingHandMarksPointsAndSetsNoBest()
    {
        ManualClock clock;
        BareHost zoe(clock, onLoopback(), {.friendly = true});
        const RaceWindow kim(clock, "Kim");
        kim.join(zoe.address());
        AWAIT(clock, kim.has("Ready"));
        kim.click("Your name, head start and help");
        findButton(*kim.view, "Helping hand")->toggle();
        AWAIT(clock, zoe.table.state().seats.back().helpingHand);
        zoe.player->setReady(true);
        kim.click("Ready");
        AWAIT(clock, kim.view->isUnderWay());
        pass(clock, 4s);
        const Grid givens = kim.givens();
        const CellSet blanks = givens.blanks();
        const Cell cell = *std::ranges::find_if(
            blanks, [&](Cell blank) { return fittingDigits(givens, blank).size() > 1; });
        kim.write(cell, (fittingDigits(givens, cell) - DigitSet{*kim.solution()[cell]}).first());
        AWAIT(clock, kim.board().view().errors == CellSet{cell});
        press(*kim.view, Qt::Key_H);
        AWAIT_TEXT(kim, "is wrong. Erase it first.");
        press(*kim.view, Qt::Key_Delete);
        QVERIFY(kim.board().view().errors.empty());
        press(*kim.view, Qt::Key_H);
        AWAIT_TEXT(kim, " next.");
        QVERIFY(kim.board().view().overlay.pattern == CellSet{kim.board().view().selection->cursor()});
        finish(kim);
        zoe.player->resign();
        AWAIT_TEXT(kim, "You won!");
        QVERIFY(!personalBest(kim.history.races(), Level::Easy));
    }

    void theNextRacesRuleShowsBeforeRematchAndReadyHasAReason()
    {
        ManualClock clock;
        BareHost zoe(clock);
        const RaceWindow ben(clock, "Ben");
        startAsGuest(zoe, ben);
        pass(clock, 5min + 2s);
        ben.click("Rematch");
        AWAIT(clock, zoe.table.state().seats.back().ready);
        zoe.table.setFriendly(true);
        zoe.table.setVariant(Variant::Killer);
        zoe.table.setHeadStart(zoe.player->view().self, 7);
        AWAIT_TEXT(ben, "Zoe (head start 7)");
        QVERIFY(ben.text().contains("cage"));
        QVERIFY(ben.text().contains("The host has changed the next race"));
    }

    void aSeatedPlayerChangesTheirName()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const RaceWindow ben(clock, "Ben");
        seatTogether(ann, ben);
        ben.click("Change your name");
        findVisible<QLineEdit>(*ben.view)->selectAll();
        ann.click("Hard");
        AWAIT_TEXT(ben, "Hard");
        QCOMPARE(findVisible<QLineEdit>(*ben.view)->selectedText(), "Ben");
        ben.typeInto("Your name", "<b>Benny");
        press(*ben.view, Qt::Key_Return);
        AWAIT_TEXT(ann, "<b>Benny, Rating");
        QCOMPARE(ben.settings.current().playerName, "<b>Benny");
    }

    void theHostIsAskedToGiveASeatBack()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        auto ben = std::make_unique<RaceWindow>(clock, "Ben");
        startTogether(ann, *ben);
        const Cell cell = writeOneRight(*ben);
        AWAIT_TEXT(ann, "Ben · 1/41");
        ben = std::make_unique<RaceWindow>(clock, "Ben");
        AWAIT_TEXT(ann, "Connection lost");
        ben->join(QGuiApplication::clipboard()->text());
        AWAIT_TEXT(*ben, "The host has been asked");
        AWAIT(clock, ann.has("Give it back"));
        ann.click("Give it back");
        AWAIT(clock, ben->isPlaying());
        QVERIFY(ben->sheet().entries() == CellSet{cell});
    }

    void aBotThatWouldOverrunHasAStandIn()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        ann.click("Race bots");
        ann.click("Expert");
        QVERIFY(ann.text().contains("Skilled bot"));
        QVERIFY(!ann.text().contains("Casual bot"));
        ann.click("Easy");
        QVERIFY(ann.text().contains("Casual bot"));
    }

    void theAddressFieldTakesAChallenge()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const QSignalSpy entered(ann.view.get(), &RaceView::challengeEntered);
        ann.join("ninegrid://puzzle#p=123&g=abc");
        QCOMPARE(entered.size(), 1);
        QVERIFY(!ann.text().contains("names no table"));
    }
};

QTEST_MAIN(RaceFamilyTest)
#include "race_family_test.moc"
