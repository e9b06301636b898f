#include "app/ui/hints/hint_panel.h"
#include "app/ui/play/countdown.h"
#include "app/ui/style/zoom.h"
#include "core/grid/clash.h"
#include "tests/app/ui/race/race_window.h"

#include <QDir>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QSysInfo>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

int openSockets()
{
    int sockets = 0;
    for (const QFileInfo& descriptor : QDir("/proc/self/fd").entryInfoList(QDir::AllEntries | QDir::System))
        sockets += descriptor.symLinkTarget().contains("socket:") ? 1 : 0;
    return sockets;
}

} // namespace

class RacePlayingTest : public QObject {
    Q_OBJECT

private slots:
    void twoWindowsRaceAndRematch()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const RaceWindow ben(clock, "Ben");
        const SoloWatch solo(ben);
        startTogether(ann, ben);
        const Grid givens = ann.givens();
        QCOMPARE(ben.givens(), givens);
        QVERIFY(!ann.has("Check"));
        QVERIFY(!ann.has("All notes"));
        QVERIFY(!ann.has("Pause"));
        QVERIFY(!ann.has("Hint"));
        for (const Qt::Key key : {Qt::Key_C, Qt::Key_F, Qt::Key_P, Qt::Key_H})
            press(ann.active(), key);
        QVERIFY(ann.isPlaying());
        QVERIFY(ann.sheet() == Sheet(givens));
        QVERIFY(ann.text().split('\n').contains("Limit 15:00"));

        writeOneRight(ben);
        QCOMPARE(ben.sheet().entries().size(), 1);
        AWAIT_TEXT(ann, "Ben · 1/41");
        pass(clock, 30s);
        QCOMPARE(ann.clockText(), "0:30");
        fillIn(ann.active(), givens, ann.solution());
        AWAIT_TEXT(ann, "You are 1st, in 0:30.0!");
        AWAIT_TEXT(ben, "Ann · 41/41 · Finished 0:30");
        QVERIFY(ben.text().contains("Last minute"));
        pass(clock, 15s);
        QCOMPARE(ben.clockText(), "0:45");
        const Sheet bensSheet = ben.sheet();
        pass(clock, 45s);

        AWAIT_TEXT(ann, "You won!");
        AWAIT_TEXT(ben, "Ann won");
        for (const char* line : {"1st, Ann, Finished in 0:30.0, 41/41 right",
                                 "2nd, Ben (you), Ran out of time, 1/41 right", "Your rating: 1184 (−16)"})
            AWAIT_TEXT(ben, QString(line));
        pass(clock, 2s);
        QVERIFY(!ben.text().contains("Seed"));
        ben.click("Seed and check");
        AWAIT_TEXT(ben, "Checked: the grid matches the seed");
        QVERIFY(!ann.view->isUnderWay());
        QVERIFY(!ann.has("Finish solo"));
        ben.click("Finish solo");
        QVERIFY(solo.sheet == bensSheet);

        ben.click("Rematch");
        ann.click("Rematch");
        AWAIT(clock, ann.view->isUnderWay());
        AWAIT(clock, ben.view->isUnderWay());
        pass(clock, 3s);
        AWAIT(clock, ann.isPlaying());
        AWAIT(clock, ben.isPlaying());
        QVERIFY(ben.givens() != givens);
        QVERIFY(ben.sheet() == Sheet(ann.givens()));
    }

    void countsDownOverAnEmptyBoardUntilCancelled()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const QSignalSpy underWay(ann.view.get(), &RaceView::underWayChanged);
        ann.click("Race bots");
        ann.click("Ready");
        for (const char* second : {"3", "2"}) {
            QVERIFY(ann.text().split('\n').contains(second));
            QVERIFY(ann.sheet() == Sheet());
            pass(clock, 1s);
        }
        ann.click("Not ready");
        pass(clock, 5s);
        QVERIFY(ann.has("Ready"));
        QCOMPARE(underWay.size(), 2);
    }

    void theCountdownGrowsWithTheZoom()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        ann.click("Race bots");
        ann.click("Ready");
        const QWidget* countdown = nullptr;
        for (const QLabel* label : ann.view->findChildren<QLabel*>())
            if (dynamic_cast<const Countdown*>(label))
                countdown = label;
        QVERIFY(countdown);
        QVERIFY(countdown->isVisible());
        const QSize designed = countdown->size();
        const auto restore = qScopeGuard([] { setZoom(1); });
        setZoom(2);
        ann.view->resize(1600, 1400);
        QTRY_COMPARE(countdown->size(), designed * 2);
    }

    void refusesAClashAndKeepsNotesPrivate()
    {
        ManualClock clock;
        BareHost zoe(clock);
        const RaceWindow ben(clock, "Ben");
        startAsGuest(zoe, ben);
        const auto filledAtHost = [&] { return zoe.table.state().seats[1].filled - 40; };
        const Cell cell = ben.givens().blanks().first();
        const Digit right = *ben.solution()[cell];
        const Digit clashing = (DigitSet::all() - fittingDigits(ben.givens(), cell)).first();

        ben.write(cell, right, Qt::ShiftModifier);
        const Sheet noted = ben.sheet();
        QVERIFY(noted.notes(cell).contains(right));
        ben.write(cell, clashing);
        QVERIFY(ben.board().flashing() == clashesWith(ben.givens(), cell, clashing));
        QVERIFY(ben.sheet() == noted);

        ben.write(cell, right);
        AWAIT(clock, filledAtHost() == 1);
        press(*ben.view, Qt::Key_Z);
        QVERIFY(ben.sheet() == noted);
        AWAIT(clock, filledAtHost() == 0);
        press(*ben.view, Qt::Key_Y);
        AWAIT(clock, filledAtHost() == 1);
    }

    void aBotRaceOpensNoSocket()
    {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Sockets are counted in Linux's /proc");
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const int before = openSockets();
        startAgainstABot(ann);
        QCOMPARE(openSockets(), before);
        const BareHost control(clock);
        QVERIFY(openSockets() > before);
    }

    void aHintMakesABotRaceUnrated()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        startAgainstABot(ann);
        press(*ann.view, Qt::Key_H);
        AWAIT(clock, findVisible<HintPanel>(*ann.view));
        QVERIFY(ann.text().contains("unrated"));
        for (int slide = 0; slide < 3; ++slide)
            press(*ann.view, Qt::Key_H);
        QCOMPARE(ann.sheet().entries().size(), 1);

        pass(clock, 30s);
        fillIn(*ann.view, ann.sheet().digits(), ann.solution());
        pass(clock, 60s);
        AWAIT_TEXT(ann, "Unrated, because a hint was taken");
        QCOMPARE(RaceHistory(ann.folder, ann.disk).rating(), 1200);
    }

    void aHintMendsAWrongGrid_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<int>("entriesLeft");
        QTest::newRow("take back") << "Take back" << 1;
        QTest::newRow("rewind") << "Rewind" << 0;
    }
    void aHintMendsAWrongGrid()
    {
        QFETCH(QString, button);
        QFETCH(int, entriesLeft);
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        startAgainstABot(ann);
        const Grid givens = ann.givens();
        const Grid solution = ann.solution();
        const CellSet blanks = givens.blanks();
        const Cell slip =
            *std::ranges::find_if(blanks, [&](Cell cell) { return fittingDigits(givens, cell).size() > 1; });
        ann.write(slip, (fittingDigits(givens, slip) - DigitSet{*solution[slip]}).first());
        const Cell apart = (blanks - Layout().peersOf(slip) - CellSet{slip}).first();
        ann.write(apart, *solution[apart]);

        press(*ann.view, Qt::Key_H);
        AWAIT(clock, findVisible<HintPanel>(*ann.view));
        while (ann.has("Next") && !ann.has(button))
            ann.click("Next");
        ann.click(button);
        QCOMPARE(ann.sheet().entries().size(), entriesLeft);
        QVERIFY(ann.sheet().digits().differingFrom(solution).empty());
    }

    void aFinishThatIsTooFastIsDisqualified()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        startAgainstABot(ann);
        fillIn(*ann.view, ann.givens(), ann.solution());
        AWAIT_TEXT(ann, "more than 120 squares a minute");
        QVERIFY(!ann.text().contains("Last minute"));
        ann.click("Leave");
    }

    void leavingEarlyKeepsThePlace_data()
    {
        QTest::addColumn<bool>("finishes");
        QTest::addColumn<QString>("rating");
        QTest::newRow("a win") << true << "Rating 1216";
        QTest::newRow("a resignation") << false << "Rating 1184";
    }
    void leavingEarlyKeepsThePlace()
    {
        QFETCH(bool, finishes);
        QFETCH(QString, rating);
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        startAgainstABot(ann);
        pass(clock, 30s);
        if (finishes) {
            fillIn(*ann.view, ann.givens(), ann.solution());
        } else {
            ann.click("Resign");
            ann.click("Yes, resign");
        }
        ann.click("Leave");
        ann.click("Leave anyway");
        QVERIFY(!ann.view->isAtTable());
        QVERIFY(!ann.view->isUnderWay());
        AWAIT_TEXT(ann, rating);
        ann.click("Race history");
        ann.click("Against Casual bot");
        AWAIT_TEXT(ann, "it has no replay");
    }

    void closingAfterAFinishKeepsTheWin()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        startAgainstABot(ann);
        pass(clock, 30s);
        fillIn(*ann.view, ann.givens(), ann.solution());
        pass(clock, 1s);
        QVERIFY(ann.view->requestClose());
        QCOMPARE(RaceHistory(ann.folder, ann.disk).rating(), 1216);
    }

    void aLinkCanBeFollowedFromAnotherTable()
    {
        ManualClock clock;
        const BareHost zoe(clock);
        const RaceWindow ann(clock, "Ann");
        ann.click("Race bots");
        ann.view->openLink("ninegrid://join#a=" + zoe.address());
        ann.click("Leave anyway");
        AWAIT(clock, zoe.table.state().seats.size() == 2);
    }

    void aHostWhoResignsKeepsRefereeing()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const RaceWindow ben(clock, "Ben");
        startTogether(ann, ben);
        ann.click("Resign");
        QVERIFY(ann.isPlaying());
        ann.click("Yes, resign");
        AWAIT_TEXT(ann, "it is their referee");
        AWAIT_TEXT(ben, "Ann · 0/41 · Resigned");

        ann.click("Finish solo");
        ann.view->hide();
        pass(clock, 30s);
        fillIn(ben.active(), ben.givens(), ben.solution());
        AWAIT_TEXT(ben, "You won!");
        QCOMPARE(RaceHistory(ann.folder, ann.disk).rating(), 1184);
    }

    void warnsAnIdlePlayerAndTakesAnyKeyAsAnAnswer()
    {
        ManualClock clock;
        BareHost zoe(clock);
        const RaceWindow ben(clock, "Ben");
        startAsGuest(zoe, ben);
        pass(clock, 4min - 1s);
        QVERIFY(!ben.text().contains("Still there?"));
        pass(clock, 1s);
        AWAIT_TEXT(ben, "Still there?");
        press(ben.active(), Qt::Key_Right);
        AWAIT(clock, !ben.text().contains("Still there?"));
        pass(clock, 2min);
        AWAIT_TEXT(ben, "Zoe · 0/41 · Out: idle");
        QVERIFY(ben.isPlaying());
        pass(clock, 3min + 1s);
        AWAIT_TEXT(ben, "Race abandoned");
    }

    void showsTheLastMinuteBeforeTheCap()
    {
        ManualClock clock;
        BareHost zoe(clock);
        const RaceWindow ben(clock, "Ben");
        startAsGuest(zoe, ben);
        for (int minute = 0; minute < 14; ++minute) {
            QVERIFY(!ben.text().contains("Last minute"));
            clickCell(ben.active(), ben.givens().blanks().first());
            pass(clock, 1min);
        }
        pass(clock, 10500ms);
        QVERIFY(ben.text().contains("Last minute"));
        QCOMPARE(ben.clockText(), "0:50");
        pass(clock, 50s);
        AWAIT_TEXT(ben, "1st, Ben (you), Ran out of time");
    }
};

QTEST_MAIN(RacePlayingTest)
#include "race_playing_test.moc"
