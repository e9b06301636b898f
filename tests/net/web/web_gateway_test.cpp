#include "net/protocol/frames.h"
#include "tests/net/fake_network.h"
#include "tests/net/racing.h"

#include <QTest>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

constexpr const char* session = "/session/0123456789abcdef0123456789abcdef";

struct WebTable : FakeLan {
    using FakeLan::FakeLan;

    FakeRoute& phone(int index)
    {
        route(index).isBrowser = true;
        return route(index);
    }
    std::unique_ptr<Pipe> send(const QByteArray& bytes, int index = 0)
    {
        std::unique_ptr<Pipe> pipe = phone(index).dial();
        pipe->write(bytes);
        clock.advance(0ms);
        return pipe;
    }
    /// 0 without an answer.
    int statusOf(const QByteArray& bytes, int index = 0)
    {
        return send(bytes, index)->read(12).mid(9).toInt();
    }
    int put(int number, const QByteArray& body = {}, int index = 0)
    {
        return statusOf(httpRequest("PUT", session + ('/' + QByteArray::number(number)), body), index);
    }
};

QByteArray helloOf(const std::string& name)
{
    return wire::encode(wire::Hello{.profile = {.name = name}}) + '\n';
}

} // namespace

class WebGatewayTest : public QObject {
    Q_OBJECT

private slots:
    void aBrowserRacesAnAppOverABadNetwork()
    {
        WebTable lan;
        lan.phone(0).weather = {.mostDelayMs = 40, .splits = true, .rng = Rng(5)};
        const auto kim = lan.join(0, "Kim");
        const auto dad = lan.join(1, "Dad");
        lan.clock.advance(2s);
        kim->setReady(true);
        dad->setReady(true);
        lan.clock.advance(30s);
        fillSquares(*kim, 20);
        lan.route(0).cut();
        fillSquares(*kim);
        lan.route(0).mend();
        lan.clock.advance(90s);
        QVERIFY(
            kim->view().record->result.standings.at(*kim->view().record->racerAt(kim->view().self)).won());
        QCOMPARE(movesOf(*lan.table.lastRecord(), kim->view().self).size(), 41U);
    }

    void aBrowserHasTheRatingThatTheLeagueKept()
    {
        League league;
        league.put({.name = "Kim", .rating = 1350});
        WebTable lan({.league = league});
        const auto kim = lan.phone(0).join({.profile = {.name = "kim"}, .leagueRating = true});
        lan.clock.advance(0ms);
        QCOMPARE(kim->view().me().profile.rating, 1350);
    }

    void answersOrRefuses_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");
        const auto row = [](const char* name, const QByteArray& request, int status) {
            QTest::newRow(name) << request << status;
        };
        const QByteArray page = httpRequest("GET", "/");
        const QByteArray opening = httpRequest("PUT", session + QByteArray("/0"));
        const auto changed = [](QByteArray request, const char* from, const QByteArray& to) {
            return request.replace(from, to);
        };
        row("the page", page, 200);
        row("by an IPv6 address", changed(page, "192.0.2.1", "[fd00::1]"), 200);
        row("a session", opening, 204);
        row("by a name", changed(page, "192.0.2.1", "rebound.example"), 403);
        row("by a name that begins like an address", changed(opening, "192.0.2.1", "192.0.2.1.example"), 403);
        row("without a host", "GET / HTTP/1.0\r\n\r\n", 403);
        row("another site's PUT", changed(opening, "http://192.0.2.1", "http://192.0.2.9"), 403);
        row("another port's PUT", changed(opening, "http://192.0.2.1:29181", "http://192.0.2.1"), 403);
        row("a PUT without an origin", changed(opening, "Origin", "Other"), 403);
        row("another site's GET", changed(page, "http://192.0.2.1", "http://192.0.2.9"), 403);
        row("a POST", changed(opening, "PUT", "POST"), 405);
        row("a GET that would open a session", changed(opening, "PUT", "GET"), 404);
        row("the stream of no session", httpRequest("GET", session), 404);
        row("an upload to no session", httpRequest("PUT", session + QByteArray("/1"), helloOf("Kim")), 404);
        row("a PUT to the page", httpRequest("PUT", "/"), 404);
        row("long headers", changed(page, "Origin", QByteArray(limits::webHeaderBytes, 'x')), 413);
        row("a long body",
            httpRequest("PUT", session + QByteArray("/0"), QByteArray(limits::webBodyBytes + 1, 'x')), 413);
        row("a negative length", changed(opening, "Length: 0", "Length: -1"), 400);
        row("chunks", changed(opening, "Content-Length: 0", "Transfer-Encoding: chunked") + "0\r\n\r\n", 400);
        row("no HTTP", "HELLO THERE\r\n\r\n", 400);
    }
    void answersOrRefuses()
    {
        QFETCH(QByteArray, request);
        QFETCH(int, status);
        WebTable lan;
        QCOMPARE(lan.statusOf(request), status);
        QCOMPARE(lan.put(1), status == 204 ? 204 : 404);
    }

    void anUploadCountsOnceAndInOrder()
    {
        WebTable lan;
        QCOMPARE(lan.put(0), 204);
        QCOMPARE(lan.put(2, helloOf("Kim")), 409);
        QCOMPARE(lan.put(1, helloOf("Kim")), 204);
        QCOMPARE(lan.put(1, helloOf("Kim")), 204);
        QCOMPARE(lan.put(0), 204);
        QCOMPARE(lan.table.state().seats.at(0).presence, SeatPresence::Here);
        QCOMPARE(lan.put(2, {}, 1), 404);
        QCOMPARE(lan.statusOf(httpRequest("GET", session), 1), 404);
        const auto stream = lan.send(httpRequest("GET", session));
        const QByteArray heard = stream->read(limits::unsentBytes);
        QVERIFY(heard.contains("default-src 'none'"));
        QCOMPARE(heard.count("data: {"), 1);
        QCOMPARE(lan.statusOf(httpRequest("GET", session)), 409);
    }

    void whoMayJoinMayHaveThePage()
    {
        WebTable lan;
        QCOMPARE(lan.statusOf(httpRequest("GET", "/"), FakeLan::outsider), 403);
        QVERIFY(failedWith(*lan.join(FakeLan::outsider, "Far"), DisconnectReason::HostMustSetCode));
        lan.table.setCode("plum");
        QCOMPARE(lan.statusOf(httpRequest("GET", "/"), FakeLan::outsider), 200);
        QVERIFY(failedWith(*lan.join(FakeLan::outsider, "Far", "pear"), DisconnectReason::WrongCode));
        QCOMPARE(lan.join(FakeLan::outsider, "Far", "plum")->linkState(), LinkState::Connected);
    }

    void tricklingBytesBuyNoTime()
    {
        WebTable lan;
        const auto pipe = lan.send("GET / HTTP/1.1\r\nX: ");
        for (auto waited = 0s; waited < limits::webRequestTime; ++waited) {
            QVERIFY(!pipe->ended());
            pipe->write("x");
            lan.clock.advance(1s);
        }
        QVERIFY(pipe->ended());
    }

    void idleConnectionsAndUnusedSessionsEnd()
    {
        WebTable lan;
        const auto pipe = lan.send(httpRequest("PUT", session + QByteArray("/0")));
        lan.clock.advance(limits::silence);
        QCOMPARE(lan.put(1), 404);
        QVERIFY(!pipe->ended());
        lan.clock.advance(limits::webIdleTime);
        QVERIFY(pipe->ended());
    }

    void aCrowdPushesOutOnlyItself_data()
    {
        QTest::addColumn<int>("addresses");
        QTest::addColumn<int>("kept");
        QTest::newRow("from one address") << 1 << limits::webConnectionsPerAddress;
        QTest::newRow("from many") << 50 << limits::webConnections;
    }
    void aCrowdPushesOutOnlyItself()
    {
        QFETCH(int, addresses);
        QFETCH(int, kept);
        WebTable lan;
        lan.phone(0);
        const auto kim = lan.join(0, "Kim");
        std::vector<std::unique_ptr<Pipe>> crowd;
        for (int index = 0; index < 300; ++index) {
            crowd.push_back(lan.send("G", 1 + index % addresses));
            kim->setReady(index % 10 < 5);
        }
        lan.clock.advance(0ms);
        QVERIFY(std::ranges::count_if(crowd, [](const auto& pipe) { return !pipe->ended(); }) <= kept);
        QCOMPARE(kim->ticket()->outbox.commands.size(), 0U);
    }

    void sessionsAndRequestsHaveARate()
    {
        WebTable lan;
        int opened = 0;
        for (int attempt = 0; attempt < 100; ++attempt)
            opened += lan.statusOf(httpRequest("PUT", "/session/" + randomToken().toLatin1() + "/0")) == 204
                          ? 1
                          : 0;
        QCOMPARE(opened, limits::connectionsPerAddress.burst);
        const QByteArray answers =
            lan.send(httpRequest("GET", "/").repeated(1000), 1)->read(limits::unsentBytes);
        QCOMPARE(answers.count("HTTP/1.1 200"), limits::webRequestsPerAddress.burst);
        QCOMPARE(answers.count("HTTP/1.1 429"), 1);
    }

    void aBrowserThatNeverReadsIsCutOff()
    {
        WebTable lan;
        lan.put(0);
        const auto stream = lan.send(httpRequest("GET", session));
        lan.put(1, helloOf("Kim"));
        const QByteArray pings = (wire::encode(wire::Ping{}) + '\n').repeated(100);
        for (int number = 2; number < 1000 && lan.put(number, pings) == 204; ++number)
            lan.clock.advance(1s);
        QVERIFY(stream->ended());
        QVERIFY(stream->read(2 * qsizetype(limits::unsentBytes)).size() <
                limits::unsentBytes + 2 * pings.size());
    }
};

QTEST_GUILESS_MAIN(WebGatewayTest)
#include "web_gateway_test.moc"
