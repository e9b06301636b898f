#include "app/text/failure_words.h"
#include "net/lan/join.h"
#include "tests/app/ui/race/race_window.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUdpSocket>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

/// Discovery that stays on this machine, on a port that no real table uses.
HostOptions discoverable()
{
    QUdpSocket probe;
    if (!probe.bind(QHostAddress::LocalHost, 0))
        qFatal("No free port");
    HostOptions options = onLoopback();
    options.discovery = {.reach = Discovery::Reach::Loopback, .port = probe.localPort()};
    return options;
}

bool isTaken(quint16 udpPort)
{
    return !QUdpSocket().bind(QHostAddress::AnyIPv4, udpPort, QUdpSocket::DontShareAddress);
}

} // namespace

class RaceJoiningTest : public QObject {
    Q_OBJECT

private slots:
    void twoHostsWhoAreAloneFindEachOther()
    {
        ManualClock clock;
        const HostOptions options = discoverable();
        const RaceWindow ann(clock, "Ann", {}, options);
        const RaceWindow ben(clock, "Ben", {}, options);
        ann.click("Host a table");
        pass(clock, 2s);
        QVERIFY(!ann.has("Join that table"));
        AWAIT(clock, ben.has("Join Ann’s table"));
        QVERIFY(findButton(ben.active(), "Join Ann’s table")->hasFocus());
        ben.click("Host a table");
        pass(clock, 2s);
        AWAIT_TEXT(ann, "Ben is waiting alone");
        AWAIT_TEXT(ben, "Ann is waiting alone");
        ben.click("Join that table");
        AWAIT_TEXT(ben, "Ann’s table");
        AWAIT(clock, !ann.has("Join that table"));
    }

    void friendsRaceInTwoClicksFromTheStartPage()
    {
        ManualClock clock;
        const HostOptions options = discoverable();
        const RaceWindow ann(clock, "Ann", {}, options);
        const RaceWindow ben(clock, "Ben", {}, options);
        ann.click("Host a table");
        pass(clock, 1s);
        AWAIT(clock, ben.has("Ann’s table"));
        QCOMPARE(findButton(*ben.view, "Ann’s table")->accessibleDescription(),
                 "Ann’s table, Easy · 1 of 4 seats, Join");
        ben.click("Ann’s table");
        AWAIT_TEXT(ann, "Ben, Rating 1200");
        AWAIT_TEXT(ben, "Ben (you)");
        pass(clock, 2s);
        QVERIFY(!ann.text().contains(" ms"));
        ben.click("Ready");
        ann.click("Ready");
        AWAIT(clock, ann.view->isUnderWay());
        AWAIT(clock, ben.view->isUnderWay());
        pass(clock, 3s);
        AWAIT(clock, ann.isPlaying());
        AWAIT(clock, ben.isPlaying());
    }

    void looksForTablesOnlyWhileTheListShows()
    {
        ManualClock clock;
        const HostOptions options = discoverable();
        const RaceWindow ann(clock, "Ann", {}, options);
        QVERIFY(!isTaken(options.discovery.port));
        pass(clock, {});
        QVERIFY(isTaken(options.discovery.port));
        ann.click("Race history");
        QVERIFY(!isTaken(options.discovery.port));
        ann.click("Back");
        QVERIFY(isTaken(options.discovery.port));
        ann.view->hide();
        QVERIFY(!isTaken(options.discovery.port));
    }

    void explainsAnEmptyListAfterAWhile()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        QVERIFY(!ann.text().contains("network"));
        pass(clock, 4s);
        QVERIFY(ann.text().contains("network"));
    }

    void hasANameBeforeOneIsChosen()
    {
        qputenv("USER", "kim");
        ManualClock clock;
        const RaceWindow kim(clock, "");
        kim.click("Race bots");
        AWAIT_TEXT(kim, "Kim (you)");
        kim.click("Back");
        kim.typeInto("Your name", " <b>K&m</b> ");
        kim.click("Race bots");
        AWAIT_TEXT(kim, "<b>K&m</b> (you)");
        QCOMPARE(kim.settings.current().playerName, "<b>K&m</b>");
    }

    void theHostRunsTheLobby()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const RaceWindow ben(clock, "Ben");
        ann.click("Host a table");
        ann.click("Address and code");
        ann.typeInto("Table code", "plum");
        ann.click("Copy link");
        ben.view->openLink(QGuiApplication::clipboard()->text());
        AWAIT_TEXT(ben, "Easy");
        QVERIFY(!ben.has("Hard"));
        QVERIFY(!ben.has("Master"));
        QVERIFY(!ben.has("Remove Ann"));

        ben.click("Ready");
        AWAIT_TEXT(ann, "Everyone else is ready");
        ann.click("Hard");
        AWAIT_TEXT(ben, "Hard");
        QVERIFY(ben.has("Ready"));
        QCOMPARE(ben.view->title(), "Race: Hard");
        QCOMPARE(ann.settings.current().lastTable.level, Level::Hard);

        QVERIFY(!findButton(*ann.view, "Beginner")->isEnabled());
        ann.click("Skilled");
        ann.click("Master");
        AWAIT_TEXT(ben, "Master bot, Rating 2000");
        QVERIFY(!ann.has("Casual"));
        ann.click("Remove Skilled bot");
        QVERIFY(!ann.text().contains("Skilled bot"));
        ann.click("Remove Ben");
        AWAIT_TEXT(ben, "The host has removed you");
        QVERIFY(!ben.view->isAtTable());
    }

    void aHostWithGuestsConfirmsLeaving()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        const RaceWindow ben(clock, "Ben");
        ann.click("Host a table");
        ann.click("Address and code");
        ann.click("Copy link");
        const QString link = QGuiApplication::clipboard()->text();
        ben.view->openLink(link);
        AWAIT_TEXT(ann, "Ben");
        ann.view->openLink(link);
        AWAIT_TEXT(ann, "Leave this table before");
        press(ann.active(), Qt::Key_Escape);
        QVERIFY(ann.view->isAtTable());
        ann.click("Leave anyway");
        AWAIT_TEXT(ben, "The host has closed the table");
        ben.view->openLink(link);
        AWAIT_TEXT(ben, "No table is open at");

        const QSignalSpy back(ann.view.get(), &RaceView::backRequested);
        press(ann.active(), Qt::Key_Escape);
        QCOMPARE(back.size(), 1);
    }

    void aBotThatJoinsFromElsewhereIsAGuest()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        ann.click("Host a table");
        ann.click("Address and code");
        ann.click("Copy link");
        const auto guest = joinTable(*TableAddress::parse(QGuiApplication::clipboard()->text()),
                                     {.name = "Robo", .bot = BotStrength::Casual}, Seating::SeatOnly, clock);
        AWAIT_TEXT(ann, "Robo");
        press(ann.active(), Qt::Key_Escape);
        AWAIT_TEXT(ann, "Leaving closes the table for everyone");
    }

    void saysWhenTheHostWaitsForMoreSeats()
    {
        ManualClock clock;
        BareHost zoe(clock, onLoopback(), {.quorum = 3});
        const RaceWindow ben(clock, "Ben");
        ben.join(zoe.address());
        AWAIT(clock, ben.has("Ready"));
        zoe.player->setReady(true);
        AWAIT_TEXT(ben, "Everyone else is ready");
        ben.click("Ready");
        AWAIT_TEXT(ben, "Waiting for another player");
    }

    void asksForTheTableCode()
    {
        ManualClock clock;
        BareHost zoe(clock);
        zoe.table.setCode("plum");
        const RaceWindow ben(clock, "Ben");
        ben.join("  " + zoe.address() + ' ');
        AWAIT_TEXT(ben, "That table has a code");
        ben.typeInto("Table code", "pear");
        press(*ben.view, Qt::Key_Return);
        AWAIT_TEXT(ben, "not the table’s code");
        ben.typeInto("Table code", "Plum");
        ben.click("Join");
        AWAIT_TEXT(ben, "Ben (you)");
        QCOMPARE(ben.settings.current().lastAddress, zoe.address());
    }

    void saysWhatIsWrongWithAnAddress_data()
    {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("message");
        QTest::newRow("nothing") << "" << "Type the address";
        QTest::newRow("rubbish") << "what?!" << "not a computer’s name";
        QTest::newRow("port") << "127.0.0.1:70000" << "1 to 65535";
        QTest::newRow("link") << "ninegrid://join#x=1" << "names no table";
    }
    void saysWhatIsWrongWithAnAddress()
    {
        QFETCH(QString, address);
        QFETCH(QString, message);
        ManualClock clock;
        const RaceWindow ben(clock, "Ben");
        ben.join(address);
        AWAIT_TEXT(ben, message);
    }

    void saysWhyThereIsNoSeat()
    {
        ManualClock clock;
        BareHost zoe(clock);
        for (int bots = 0; bots < 3; ++bots)
            zoe.table.addBot(BotStrength::Beginner, "Bot");
        std::vector<std::unique_ptr<Player>> watchers(mostWatchers);
        for (auto& watcher : watchers)
            watcher = zoe.table.sit({.name = "Kim"}, Seating::WatchOnly);
        const RaceWindow ben(clock, "Ben");
        ben.join(zoe.address());
        AWAIT_TEXT(ben, "That table is full");
        zoe.player->setReady(true);
        pass(clock, 5s);
        ben.click("Join");
        AWAIT_TEXT(ben, "A race is under way");
        QVERIFY(!ben.view->isAtTable());
        QVERIFY(!RaceOpener::hasSomethingToResume(ben.folder, ben.disk));
    }

    void blamesTheFirewallForSilence()
    {
        ManualClock clock;
        QTcpServer mute;
        QVERIFY(mute.listen(QHostAddress::LocalHost));
        const RaceWindow ben(clock, "Ben");
        ben.join(QString("127.0.0.1:%1").arg(mute.serverPort()));
        AWAIT_TEXT(ben, "Joining 127.0.0.1");
        ben.click("Cancel");
        pass(clock, 6s);
        QVERIFY(!ben.text().contains("firewall must"));
        ben.click("Join");
        pass(clock, 6s);
        AWAIT_TEXT(ben, "firewall must");
    }

    void namesBothVersions()
    {
        const QString words =
            FailureWords::of({.cause = DisconnectReason::OtherVersion, .hostVersion = {7, "9.1.0"}}, {});
        QVERIFY(words.contains("9.1.0 (protocol 7)"));
        QVERIFY(words.contains(PeerVersion::ours().app + " (protocol 2)"));
    }

    void saysWhenThePortIsInUse()
    {
        ManualClock clock;
        const BareHost zoe(clock);
        const RaceWindow ann(clock, "Ann", {}, zoe.options);
        ann.click("Host a table");
        AWAIT_TEXT(ann, QString("Another program is using port %1").arg(zoe.options.port));
        QVERIFY(!ann.view->isAtTable());
    }

    void theKeyboardAloneStartsARace()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        ann.view->setFocus();
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Return, Qt::Key_Return}) {
            press(*ann.view, key);
            pass(clock, {});
        }
        pass(clock, 4s);
        QVERIFY(ann.isPlaying());
        QVERIFY(ann.board().hasFocus());
    }
};

QTEST_MAIN(RaceJoiningTest)
#include "race_joining_test.moc"
