#include "net/protocol/frames.h"
#include "tests/net/fake_network.h"
#include "tests/net/racing.h"
#include "tests/support/corpus.h"
#include "tests/support/grids.h"

#include <QRegularExpression>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

QByteArray helloLine()
{
    return wire::encode(wire::Hello{.profile = {.name = "Raw"}}) + '\n';
}

QByteArray allFrom(Pipe& pipe)
{
    return pipe.read(limits::unsentBytes);
}

/// A guest whose host is the test.
struct PuppetHost {
    ManualClock clock;
    FakeRoute route{clock, [this](std::unique_ptr<Pipe> accepted) { pipe = std::move(accepted); }};
    std::unique_ptr<Pipe> pipe;
    std::unique_ptr<Player> guest = route.join({});

    void say(const QByteArray& bytes)
    {
        pipe->write(bytes);
        clock.advance(0ms);
    }
};

/// A connection that fails as soon as it is dialled.
class FailedPipe : public Pipe {
public:
    explicit FailedPipe(NetworkFault fault) : m_fault(fault) {}

    QByteArray read(qsizetype /*most*/) override { return {}; }
    void write(const QByteArray& /*bytes*/) override {}
    qint64 unsent() const override { return 0; }
    void linger() override {}
    std::optional<NetworkFault> ended() const override { return m_fault; }

private:
    NetworkFault m_fault;
};

} // namespace

class ConnectionGateTest : public QObject {
    Q_OBJECT

private slots:
    void aFirstJoinWaitsOnlyForTheSystemsPermission_data()
    {
        using enum RemoteLink::Permission;
        QTest::addColumn<RemoteLink::Permission>("permission");
        QTest::addColumn<NetworkFault>("fault");
        QTest::addColumn<int>("secondsOfFault");
        QTest::addColumn<bool>("joins");
        QTest::newRow("allowed in time") << MayBePending << NetworkFault::Unreachable << 15 << true;
        QTest::newRow("denied") << MayBePending << NetworkFault::Unreachable << 21 << false;
        QTest::newRow("no table") << MayBePending << NetworkFault::NothingListening << 1 << false;
        QTest::newRow("never asked") << NotNeeded << NetworkFault::Unreachable << 1 << false;
    }

    void aFirstJoinWaitsOnlyForTheSystemsPermission()
    {
        QFETCH(RemoteLink::Permission, permission);
        QFETCH(NetworkFault, fault);
        QFETCH(int, secondsOfFault);
        QFETCH(bool, joins);
        FakeLan lan;
        const auto dial = [&]() -> std::unique_ptr<Pipe> {
            if (lan.clock.now() < std::chrono::seconds(secondsOfFault))
                return std::make_unique<FailedPipe>(fault);
            return lan.route(0).dial();
        };
        const Player guest(std::make_unique<RemoteLink>(dial, "host:1",
                                                        wire::Hello{.profile = {.name = "Mac"}}, lan.clock,
                                                        permission),
                           lan.clock);
        lan.clock.advance(25s);
        QCOMPARE(guest.linkState(), joins ? LinkState::Connected : LinkState::Closed);
        if (!joins)
            QCOMPARE(std::get<NetworkFault>(guest.failure()->cause), fault);
    }

    void turnsAwayThoseItHasNoSeatFor()
    {
        FakeLan lan({.capacity = 2});
        const auto first = lan.join(0, " Kim\n");
        const auto second = lan.join(1, "KIM");
        QCOMPARE(first->view().me().profile.name, "Kim");
        QCOMPARE(second->view().me().profile.name, "KIM 2");
        QVERIFY(first->ticket()->token.size() == 32);
        QVERIFY(first->ticket()->token != second->ticket()->token);
        QVERIFY(failedWith(*lan.join(2, "Third"), DisconnectReason::TableFull));

        first->setReady(true);
        second->setReady(true);
        lan.clock.advance(3s);
        QVERIFY(failedWith(*lan.join(2, "Late"), DisconnectReason::RaceUnderWay));
        const auto stranger = lan.route(2).resume({.token = randomToken()});
        lan.clock.advance(0ms);
        QVERIFY(failedWith(*stranger, DisconnectReason::SeatGone));
    }

    void namesBothVersionsOnAMismatch()
    {
        FakeLan lan;
        const auto older = lan.route(0).dial();
        older->write(R"({"type":"hello","version":{"protocol":1,"app":"1.1.0"},"profile":[]})"
                     "\n");
        lan.clock.advance(0ms);
        const auto goodbye = std::get<wire::Goodbye>(wire::decodeFromHost(allFrom(*older)).value());
        QCOMPARE(goodbye.reason, DisconnectReason::OtherVersion);
        QCOMPARE(goodbye.version, PeerVersion::ours());

        PuppetHost host;
        host.say(R"({"type":"welcome","version":{"protocol":3,"app":"2.0"}})"
                 "\n");
        QVERIFY(failedWith(*host.guest, DisconnectReason::OtherVersion));
        QCOMPARE(host.guest->failure()->hostVersion, (PeerVersion{.protocol = 3, .app = "2.0"}));
    }

    void tellsAnOutsiderOnlyThatTheHostMustSetACode_data()
    {
        QTest::addColumn<QByteArray>("frame");
        QTest::newRow("a seat") << helloLine();
        QTest::newRow("a watcher") << wire::encode(wire::Hello{.seating = Seating::WatchOnly}) + '\n';
        QTest::newRow("a code") << wire::encode(wire::Hello{.code = "teapot"}) + '\n';
        QTest::newRow("a made-up token") << wire::encode(wire::Hello{.token = "f00"}) + '\n';
        QTest::newRow("another version") << wire::encode(wire::Hello{.version = {.protocol = 1}}) + '\n';
        QTest::newRow("rubbish") << QByteArray("hello?\n");
    }
    void tellsAnOutsiderOnlyThatTheHostMustSetACode()
    {
        QFETCH(QByteArray, frame);
        FakeLan lan;
        const auto peer = lan.route(FakeLan::outsider).dial();
        peer->write(frame + helloLine());
        lan.clock.advance(0ms);
        QCOMPARE(allFrom(*peer),
                 R"({"reason":"host-must-set-code","type":"goodbye","version":{"app":"","protocol":2}})"
                 "\n");
        QVERIFY(peer->ended());
        QVERIFY(lan.table.state().seats.empty());
        QVERIFY(lan.table.state().watchers.empty());
    }

    void admitsAnOutsiderByTheCodeAndLetsThemReturn()
    {
        FakeLan lan;
        QVERIFY(failedWith(*lan.join(FakeLan::outsider, "Far"), DisconnectReason::HostMustSetCode));
        lan.table.setCode("teapot");
        QVERIFY(failedWith(*lan.join(FakeLan::outsider, "Far"), DisconnectReason::CodeNeeded));
        const auto distant = lan.join(FakeLan::outsider, "Far", "teapot");
        QCOMPARE(distant->linkState(), LinkState::Connected);

        lan.table.setCode({});
        const auto back = lan.route(FakeLan::outsider).resume(*distant->ticket());
        lan.clock.advance(0ms);
        QCOMPARE(back->linkState(), LinkState::Connected);
    }

    void slowsWrongGuessesAtTheCode()
    {
        FakeLan lan;
        lan.table.setCode(" Teapot ");
        QVERIFY(failedWith(*lan.join(0, "A"), DisconnectReason::CodeNeeded));
        for (int guess = 0; guess < 3; ++guess)
            QVERIFY(failedWith(*lan.join(0, "A", "kettle"), DisconnectReason::WrongCode));
        lan.clock.advance(10s - 1ms);
        QVERIFY(failedWith(*lan.join(0, "A", "Teapot"), DisconnectReason::TooManyGuesses));
        const auto friendly = lan.join(1, "B", "TEAPOT ");
        QCOMPARE(friendly->linkState(), LinkState::Connected);
        lan.clock.advance(1ms);
        QCOMPARE(lan.join(0, "A", "teapot")->linkState(), LinkState::Connected);

        // A seat's token gets it back in whatever the code has become.
        lan.table.setCode("other");
        const auto back = lan.route(1).resume(*friendly->ticket());
        lan.clock.advance(0ms);
        QCOMPARE(back->linkState(), LinkState::Connected);
    }

    void dropsAGuestThatTalksRubbish_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("not JSON") << QByteArray("GET / HTTP/1.1\r\n");
        QTest::newRow("no hello") << wire::encode(wire::Ping{}) + '\n';
        QTest::newRow("two hellos") << helloLine() + helloLine();
        QTest::newRow("a skipped number") << helloLine() + wire::encode(wire::Numbered{.number = 2}) + '\n';
        QTest::newRow("a host's power") << helloLine() + R"({"type":"command","number":1,"do":["remove",1]})"
                                                         "\n";
        QTest::newRow("an endless line") << QByteArray(1025, ' ');
        QTest::newRow("a line one too long") << helloLine().rightJustified(1026);
    }
    void dropsAGuestThatTalksRubbish()
    {
        QFETCH(QByteArray, bytes);
        FakeLan lan;
        const auto bystander = lan.join(0, "A");
        const auto peer = lan.route(1).dial();
        peer->write(bytes);
        lan.clock.advance(0ms);
        QVERIFY(peer->ended());
        lan.clock.advance(seatHold);
        QCOMPARE(bystander->linkState(), LinkState::Connected);
        QCOMPARE(bystander->view().table.seats.size(), 1U);
    }

    void takesAFrameOfTheLargestSize()
    {
        FakeLan lan;
        const auto peer = lan.route(0).dial();
        peer->write(helloLine().rightJustified(1025));
        lan.clock.advance(0ms);
        QCOMPARE(lan.table.state().seats.size(), 1U);
    }

    void allowsFiveSecondsForTheHandshake()
    {
        FakeLan lan;
        const auto peer = lan.route(0).dial();
        for (int second = 0; second < 5; ++second) {
            QVERIFY(!peer->ended());
            peer->write(" ");
            lan.clock.advance(1s);
        }
        QVERIFY(peer->ended());
    }

    void boundsUnseatedConnectionsAndStillSeatsAGuest_data()
    {
        QTest::addColumn<int>("machines");
        QTest::addColumn<int>("kept");
        QTest::newRow("one machine") << 1 << limits::unseatedPerAddress;
        QTest::newRow("many machines") << 100 << limits::unseated;
    }
    void boundsUnseatedConnectionsAndStillSeatsAGuest()
    {
        QFETCH(int, machines);
        QFETCH(int, kept);
        FakeLan lan;
        std::vector<std::unique_ptr<Pipe>> crowd(200);
        for (int caller = 0; caller < 200; ++caller)
            crowd[caller] = lan.route(1 + caller % machines).dial();
        lan.clock.advance(0ms);
        QCOMPARE(std::ranges::count_if(crowd, [](const auto& pipe) { return !pipe->ended(); }), kept);
        QCOMPARE(lan.join(0, "A")->linkState(), LinkState::Connected);
    }

    void limitsHowOftenAMachineConnects()
    {
        FakeLan lan;
        lan.table.setCode("code");
        for (int attempt = 0; attempt < 20; ++attempt)
            QVERIFY(failedWith(*lan.join(0, "A"), DisconnectReason::CodeNeeded));
        QVERIFY(failedWith(*lan.join(0, "A"), NetworkFault::NotATable));
        lan.clock.advance(200ms);
        QVERIFY(failedWith(*lan.join(0, "A"), DisconnectReason::CodeNeeded));
    }

    void readsAFloodSlowlyAndCutsOffAPeerThatNeverReads()
    {
        FakeLan lan;
        const auto bystander = lan.join(0, "A");
        const auto peer = lan.route(1).dial();
        peer->write(helloLine() + (wire::encode(wire::Ping{.sent = 1h}) + '\n').repeated(30'000));
        lan.clock.advance(1s);
        QCOMPARE(lan.route(1).down->transcript.count("pong"), 200 + 100 - 1);
        bystander->setReady(true);
        lan.clock.advance(0ms);
        QVERIFY(lan.table.state().seats[0].ready);

        lan.clock.advance(280s);
        QVERIFY(peer->ended());
        QVERIFY(lan.route(1).down->transcript.size() <= limits::unsentBytes);
    }

    void leavesAHostThatTalksRubbish_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("another service") << QByteArray("SSH-2.0-OpenSSH\r\n");
        QTest::newRow("no welcome") << wire::encode(wire::Update{}) + '\n';
        QTest::newRow("an endless line") << QByteArray(limits::fromHost.frameBytes + 1, 'x');
        QTest::newRow("deep nesting") << QByteArray(100'000, '[') + '\n';
    }
    void leavesAHostThatTalksRubbish()
    {
        QFETCH(QByteArray, bytes);
        PuppetHost host;
        host.say(bytes);
        QVERIFY(failedWith(*host.guest, NetworkFault::NotATable));
    }

    void givesASilentHostFiveSeconds()
    {
        PuppetHost host;
        host.clock.advance(5s - 1ms);
        QCOMPARE(host.guest->linkState(), LinkState::Connecting);
        host.clock.advance(1ms);
        QVERIFY(failedWith(*host.guest, NetworkFault::NoAnswer));
    }

    void estimatesTheHostsClockFromTheQuickestPong()
    {
        PuppetHost host;
        host.say(wire::encode(wire::Welcome{.seat = SeatId{1}, .token = "t", .now = 1h}) + '\n');
        QCOMPARE(host.guest->hostNow(), 1h);
        host.clock.advance(40ms);
        host.say(wire::encode(wire::Pong{.sent = 0ms, .now = 1h + 50ms}) + '\n');
        QCOMPARE(host.guest->hostNow(), 1h + 70ms);
        host.clock.advance(1500ms);
        host.say(wire::encode(wire::Pong{.sent = 1s, .now = 1h + 1050ms}) + '\n');
        QCOMPARE(host.guest->hostNow(), 1h + 1570ms);
    }

    void survivesAHostThatMakesNoSense()
    {
        PuppetHost host;
        const wire::Update nonsense{.obeyed = 1'000'000,
                                    .events = {events::Moved{}, events::Progress{.seat = SeatId{9}},
                                               TableState{.phase = RacePhase::Racing, .startsAt = 9h}}};
        host.say(wire::encode(wire::Welcome{.seat = SeatId{3}, .token = "t", .update = nonsense}) + '\n');
        QCOMPARE(host.guest->linkState(), LinkState::Connected);
        QVERIFY(!host.guest->write(Cell(0), Digit(1)));
        QCOMPARE(host.guest->view().elapsed(host.guest->hostNow()), 0ms);
        host.say("{}\n");
        QVERIFY(failedWith(*host.guest, DisconnectReason::BadMessage));
    }

    /// Each line is a time, a connection, > or < for its direction, and a frame. Given the guests' lines,
    /// the host must answer with the very lines that were recorded.
    void answersTheRecordedExchange()
    {
        const QString recorded = fileBytes(fixturePath("race/exchange-2.txt"));
        FakeLan lan;
        std::map<QString, std::unique_ptr<Pipe>> pipes;
        QStringList tokens;
        QStringList replayed;
        const auto collect = [&] {
            static const QRegularExpression token(R"re("token":"(\w+)")re");
            for (const auto& [name, pipe] : pipes) {
                for (QString frame : QString(allFrom(*pipe)).split('\n', Qt::SkipEmptyParts)) {
                    if (const QString secret = token.match(frame).captured(1); !secret.isEmpty()) {
                        tokens << secret;
                        frame.replace(secret, QString("token-%1").arg(tokens.indexOf(secret)));
                    }
                    frame.replace(PeerVersion::ours().app, "1.2.0");
                    replayed
                        << QString("%1 %2 < %3").arg(QString::number(lan.clock.now().count()), name, frame);
                }
            }
        };

        const QStringList lines = recorded.split('\n', Qt::SkipEmptyParts);
        for (const QString& line : lines) {
            QString frame = line.section(' ', 3);
            if (line.section(' ', 2, 2) == "<") {
                QVERIFY(wire::decodeFromHost(frame.toUtf8()));
                continue;
            }
            lan.clock.advance(std::chrono::milliseconds(line.section(' ', 0, 0).toInt()) - lan.clock.now());
            collect();
            std::unique_ptr<Pipe>& pipe = pipes[line.section(' ', 1, 1)];
            if (!pipe)
                pipe = lan.route(0).dial();
            pipe->write(frame.replace("token-0", tokens.value(0)).toUtf8() + '\n');
            replayed << line;
            lan.clock.advance(0ms);
            collect();
        }
        QCOMPARE(replayed, lines);
        QVERIFY(lan.table.lastRecord());
    }
};

QTEST_GUILESS_MAIN(ConnectionGateTest)
#include "connection_gate_test.moc"
