// Over loopback, with the host in a thread of its own and its journal on: how long a move takes to reach the
// other seats beside a bare TCP relay of the same bytes, and what a flood costs the host and its guests.

#include "core/grid/clash.h"
#include "net/lan/join.h"
#include "net/lan/lan_host.h"
#include "net/lan/tcp_pipe.h"
#include "net/protocol/frames.h"
#include "tests/net/browser_pipe.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QThread>

#include <atomic>
#include <cstdio>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

constexpr int samples = 3000;

QHostAddress loopback()
{
    return QHostAddress(QHostAddress::LocalHost);
}

template <typename Condition>
void runUntil(Condition holds)
{
    while (!holds())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Passes each line on as the update that a table would send, without reading it.
class Relay : public QTcpServer {
public:
    Relay()
    {
        listen(loopback());
        connect(this, &QTcpServer::newConnection, this, [this] {
            while (QTcpSocket* socket = nextPendingConnection()) {
                socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
                m_sockets << socket;
                connect(socket, &QTcpSocket::readyRead, this, [this, socket] { pass(*socket); });
            }
        });
    }

private:
    void pass(QTcpSocket& from)
    {
        from.readAll();
        for (QTcpSocket* socket : std::as_const(m_sockets)) {
            if (socket != &from) {
                socket->write(m_update);
                socket->flush();
            }
        }
    }

    QByteArray m_update =
        wire::encode(wire::Update{.obeyed = 100, .events = {events::Progress{SeatId{1}, 41}}}) + '\n';
    QList<QTcpSocket*> m_sockets;
};

class HostThread : public QThread {
public:
    HostThread()
    {
        start();
        tablePort.wait(0);
    }
    ~HostThread() override
    {
        quit();
        wait();
    }

    std::atomic<quint16> tablePort = 0;
    std::atomic<quint16> relayPort = 0;

protected:
    void run() override
    {
        const Relay relay;
        const QTemporaryDir folder;
        Table table({.quorum = mostSeats, .rules = {.countdown = 0ms}});
        table.keepJournal(folder.filePath("journal"));
        if (table.journalHealth() != JournalHealth::Sound)
            qFatal("The journal cannot be written");
        const auto host = *LanHost::open(table, {.bind = loopback(),
                                                 .port = 0,
                                                 .discovery = {.reach = Discovery::Reach::Off},
                                                 .site = [](const HttpRequest&) {
                                                     return HttpResponse{.body = QByteArray(10'000, 'x')};
                                                 }});
        relayPort = relay.serverPort();
        tablePort = host->port();
        tablePort.notify_one();
        exec();
    }
};

class Guests {
public:
    /// The browsers come after the apps, and make no moves.
    Guests(int apps, int browsers, quint16 port) : m_apps(apps)
    {
        const auto dial = [port] {
            return std::make_unique<BrowserPipe>(
                [port] { return std::make_unique<TcpPipe>("127.0.0.1", port); });
        };
        for (int seat = 0; seat < apps + browsers; ++seat)
            m_players.push_back(
                seat < apps ? joinTable({.host = "127.0.0.1", .port = port}, {}, Seating::SeatOnly)
                            : std::make_unique<Player>(
                                  std::make_unique<RemoteLink>(dial, "browser", wire::Hello(), systemClock()),
                                  systemClock()));
        runUntil([this] {
            for (const auto& player : m_players)
                player->setReady(true);
            return std::ranges::all_of(m_players, [](const auto& player) { return player->view().racing(); });
        });
        m_cell = m_players[0]->view().board->givens.blanks().first();
    }

    /// Returns once every other guest's strip shows the move.
    void move(int turn)
    {
        Player& mover = *m_players[turn % m_apps];
        const Grid grid = mover.view().board->grid;
        mover.write(m_cell, grid[m_cell] ? std::nullopt : std::optional(fittingDigits(grid, m_cell).first()));
        const int filled = mover.view().board->grid.filled().size();
        const auto shows = [&](const auto& player) {
            return player->view().table.find(mover.view().self)->filled == filled;
        };
        runUntil([&] { return std::ranges::all_of(m_players, shows); });
    }

private:
    int m_apps;
    std::vector<std::unique_ptr<Player>> m_players;
    Cell m_cell;
};

class RelayClients {
public:
    explicit RelayClients(quint16 port)
    {
        for (QTcpSocket& socket : m_sockets) {
            socket.connectToHost(loopback(), port);
            socket.waitForConnected();
            socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        }
    }

    void move(int turn)
    {
        QTcpSocket& mover = m_sockets[turn % m_sockets.size()];
        mover.write(m_command);
        mover.flush();
        for (QTcpSocket& socket : m_sockets) {
            runUntil([&] { return &socket == &mover || socket.canReadLine(); });
            socket.readAll();
        }
    }

private:
    QByteArray m_command = wire::encode(wire::Numbered{100, commands::Write{Cell(40), Digit(5)}}) + '\n';
    std::array<QTcpSocket, mostSeats> m_sockets;
};

struct Timings {
    std::vector<double> ms;

    template <typename Mover>
    void take(Mover& mover, unsigned pause)
    {
        // A pause, as between real moves, which also keeps within the rate limit.
        QThread::msleep(pause);
        QCoreApplication::processEvents();
        QElapsedTimer timer;
        timer.start();
        mover.move(static_cast<int>(ms.size()));
        ms.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    double percentile(std::size_t percent)
    {
        std::ranges::sort(ms);
        return ms[ms.size() * percent / 100];
    }
    void print(const char* path)
    {
        std::printf("| %s | %.2f | %.2f |\n", path, percentile(50), percentile(99));
    }
};

/// Takes a seat, then sends pings as fast as they are taken and never reads. Meanwhile it opens
/// connection after connection: to send an endless line or header, to open sessions, or to ask for pages
/// unread.
void flood(quint16 port, const std::atomic<bool>& stop, std::atomic<qint64>& sent)
{
    QTcpSocket seat;
    seat.connectToHost(loopback(), port);
    seat.write(wire::encode(wire::Hello{}) + '\n');
    for (int number = 1; !stop && !seat.readAll().contains("\"dealt\""); ++number) {
        seat.write(wire::encode(wire::Numbered{number, commands::Ready{}}) + '\n');
        seat.waitForReadyRead(100);
        QThread::msleep(50);
    }
    seat.setReadBufferSize(1);
    const QByteArray pings = (wire::encode(wire::Ping{}) + '\n').repeated(1000);
    const QByteArray endless(64 * 1024, 'x');
    for (int turn = 0; !stop; ++turn) {
        const std::array junk{endless, "GET / HTTP/1.1\r\nX: " + endless,
                              httpRequest("GET", "/").repeated(500),
                              httpRequest("PUT", "/session/" + randomToken().toLatin1() + "/0")};
        if (seat.bytesToWrite() == 0)
            sent += seat.write(pings);
        seat.flush();
        QTcpSocket stranger;
        stranger.connectToHost(loopback(), port);
        if (stranger.waitForConnected(100))
            sent += stranger.write(junk.at(turn % junk.size()));
        stranger.flush();
        QThread::msleep(2);
    }
}

/// Of the whole process, and 0 where there is no /proc.
double residentMiB()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? QString(status.readAll()) : QString();
    return text.section("VmRSS:", 1).section("kB", 0, 0).trimmed().toDouble() / 1024;
}

void compareWithRelay(int browsers)
{
    const HostThread host;
    Guests guests(mostSeats - browsers, browsers, host.tablePort);
    RelayClients clients(host.relayPort);
    Timings table;
    Timings relay;
    // One mover has only its own allowance of moves, and of frames a second.
    for (int sample = 0; sample < (browsers > 0 ? samples / 2 : samples); ++sample) {
        table.take(guests, browsers > 0 ? 6 : 2);
        relay.take(clients, browsers > 0 ? 6 : 2);
    }
    relay.print("Bare TCP relay");
    table.print(browsers > 0 ? "Ninegrid, from an app to three browsers" : "Ninegrid");
    std::printf("| Target: twice the relay, plus 1 ms | | %.2f |\n", 2 * relay.percentile(99) + 1);
}

void withstandFlood()
{
    const HostThread host;
    std::atomic<bool> stop = false;
    std::atomic<qint64> sent = 0;
    const std::unique_ptr<QThread> flooder(QThread::create([&] { flood(host.tablePort, stop, sent); }));
    flooder->start();
    Guests guests(mostSeats - 1, 0, host.tablePort);
    Timings timings;
    QString memory;
    for (int sample = 0; sample <= samples; ++sample) {
        if (sample % (samples / 4) == 0)
            memory += QString("| %1 | %2 |\n").arg(sent / (1024 * 1024)).arg(residentMiB(), 0, 'f', 1);
        QThread::msleep(2);
        timings.take(guests, 2);
    }
    stop = true;
    flooder->wait();
    timings.print("Ninegrid during the flood");
    std::printf("\n| Flood sent (MiB) | Resident memory (MiB) |\n|---|---|\n%s", qPrintable(memory));
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
    std::puts("| A move reaches the other seats | Median (ms) | 99th percentile (ms) |\n|---|---|---|");
    compareWithRelay(0);
    compareWithRelay(mostSeats - 1);
    withstandFlood();
    return 0;
}
