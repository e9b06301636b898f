#include "tests/app/ui/race/race_window.h"

#include <QSignalSpy>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace leaving {

enum class Role { AgainstBots, Guest };
enum class Stage { Lobby, Countdown, Racing, Finished, Resigned, Result };
enum class Way { Button, Link, Closing, Shutdown };

} // namespace leaving

using namespace leaving;

/// What a race counts for, and what is left on screen, however the player gets out of it.
class RaceLeavingTest : public QObject {
    Q_OBJECT

    static void reach(Stage stage, const RaceWindow& ann, BareHost& zoe, Role role)
    {
        if (role == Role::Guest) {
            ann.join(zoe.address());
            AWAIT(ann.clock, ann.has("Ready"));
            zoe.player->setReady(true);
        } else {
            ann.click("Race bots");
        }
        if (stage == Stage::Lobby)
            return;
        ann.click("Ready");
        AWAIT(ann.clock, ann.view->isUnderWay());
        if (stage == Stage::Countdown)
            return;
        pass(ann.clock, 33s);
        AWAIT(ann.clock, ann.isPlaying());
        if (stage == Stage::Resigned) {
            ann.click("Resign");
            ann.click("Yes, resign");
        } else if (stage != Stage::Racing) {
            fillIn(ann.active(), ann.givens(), ann.solution());
            AWAIT_TEXT(ann, "You are 1st");
        }
        if (stage == Stage::Result) {
            pass(ann.clock, 61s);
            AWAIT_TEXT(ann, "You won!");
        }
    }

    static void leaveByButtons(const RaceWindow& ann)
    {
        for (const char* label :
             {"Not ready", "Resign", "Yes, resign", "Leave", "Back", "Back", "Leave anyway"})
            if (ann.view->isAtTable() && ann.has(label))
                ann.click(label);
    }

private slots:
    void everyWayOutCountsTheSame_data()
    {
        QTest::addColumn<Role>("role");
        QTest::addColumn<Stage>("stage");
        QTest::addColumn<Way>("way");
        QTest::addColumn<int>("rating");
        const std::map<Stage, std::pair<const char*, int>> stages{
            {Stage::Lobby, {"lobby", 1200}},       {Stage::Countdown, {"countdown", 1200}},
            {Stage::Racing, {"racing", 1184}},     {Stage::Finished, {"finished", 1216}},
            {Stage::Resigned, {"resigned", 1184}}, {Stage::Result, {"result", 1216}}};
        const std::map<Way, const char*> ways{{Way::Button, "buttons"},
                                              {Way::Link, "link"},
                                              {Way::Closing, "closing"},
                                              {Way::Shutdown, "shutdown"}};
        for (const Role role : {Role::AgainstBots, Role::Guest})
            for (const auto& [stage, outcome] : stages)
                for (const auto& [way, name] : ways)
                    QTest::addRow("%s, %s, %s", role == Role::Guest ? "guest" : "bots", outcome.first, name)
                        << role << stage << way << outcome.second;
    }

    void everyWayOutCountsTheSame()
    {
        QFETCH(Role, role);
        QFETCH(Stage, stage);
        QFETCH(Way, way);
        QFETCH(int, rating);
        ManualClock clock;
        BareHost zoe(clock);
        const BareHost elsewhere(clock);
        RaceWindow ann(clock, "Ann");
        reach(stage, ann, zoe, role);
        QVERIFY(!QTest::currentTestFailed());

        if (way == Way::Button) {
            leaveByButtons(ann);
            QVERIFY2(!ann.view->isAtTable(), qPrintable(ann.text()));
        } else if (way == Way::Link) {
            ann.view->openLink("ninegrid://join#a=" + elsewhere.address());
            ann.click("Leave anyway");
            AWAIT(clock, elsewhere.table.state().seats.size() == 2);
        } else if (way == Way::Closing && !ann.view->requestClose()) {
            ann.click("Close anyway");
            QVERIFY(ann.view->requestClose());
        }
        ann.view.reset();

        // A seat that is held gets its result at the next start.
        if (RaceOpener::hasSomethingToResume(ann.folder, ann.disk)) {
            const RaceWindow again(clock, "Ann", ann.folder);
            again.view->resumeSeat();
            AWAIT(clock,
                  again.isPlaying() || again.text().contains(QRegularExpression("resigned|You are 1st")));
            leaveByButtons(again);
        }
        const RaceHistory history(ann.folder, ann.disk);
        QCOMPARE(history.rating(), rating);
        QCOMPARE(history.races().size(), rating == firstRating ? 0U : 1U);
    }

    void aCutConnectionDodgesNoLoss()
    {
        ManualClock clock;
        BareHost zoe(clock);
        const RaceWindow ben(clock, "Ben");
        startAsGuest(zoe, ben);
        zoe.lan.reset();
        AWAIT_TEXT(ben, "Reconnecting");
        leaveByButtons(ben);
        QCOMPARE(RaceHistory(ben.folder, ben.disk).rating(), 1184);
    }

    void theOfferToFinishSoloOutlastsEscapeAndOtherMessages()
    {
        ManualClock clock;
        BareHost zoe(clock);
        const RaceWindow ben(clock, "Ben");
        const QSignalSpy solo(ben.view.get(), &RaceView::soloRequested);
        startAsGuest(zoe, ben);
        pass(clock, 123s);
        zoe.lan.reset();
        pass(clock, 31s);
        AWAIT(clock, ben.has("Finish solo"));
        ben.click("Resign");
        QVERIFY(!ben.has("Finish solo"));
        for (int presses = 0; presses < 3; ++presses)
            press(ben.active(), Qt::Key_Escape);
        ben.click("Finish solo");
        QCOMPARE(solo.size(), 1);
        const auto time = solo.first().at(2).value<std::chrono::milliseconds>();
        QCOMPARE(std::chrono::round<std::chrono::seconds>(time).count(), 154);
    }

    void aWarningEndsWithWhatItWarnedOf()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const RaceWindow ben(clock, "Ben");
        seatTogether(ann, ben);
        ann.click("Back");
        QVERIFY(ann.has("Leave anyway"));
        ben.click("Back");
        AWAIT(clock, !ann.has("Leave anyway"));
    }

    void aRefusalIsGoneAtTheNextVisit()
    {
        ManualClock clock;
        BareHost zoe(clock);
        const RaceWindow ben(clock, "Ben");
        zoe.table.setCode("plum");
        ben.join(zoe.address());
        AWAIT_TEXT(ben, "That table has a code");
        ben.click("Race history");
        ben.click("Back");
        QVERIFY(!ben.text().contains("That table has a code"));
    }
};

QTEST_MAIN(RaceLeavingTest)
#include "race_leaving_test.moc"
