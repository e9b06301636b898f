#pragma once

#include "core/base/rng.h"
#include "net/link/connection_gate.h"
#include "net/link/remote_link.h"
#include "net/web/web_gateway.h"
#include "tests/net/browser_pipe.h"
#include "tests/support/manual_clock.h"

#include <deque>

namespace ninegrid::test {

/// What a network does to bytes that it does deliver.
struct Weather {
    int mostDelayMs = 0;
    bool splits = false;
    Rng rng{0};
};

/// One end of an imitation TCP connection on a test's clock.
class FakePipe : public Pipe {
public:
    /// One direction of the connection.
    struct Stream {
        struct Packet {
            std::chrono::milliseconds at{};
            /// Empty for the end of the stream.
            QByteArray bytes;
        };
        std::deque<Packet> inFlight;
        QByteArray arrived;
        /// Everything that was ever written.
        QByteArray transcript;
        bool ended = false;
        /// Nothing more arrives, and neither end is told.
        bool cut = false;
        Alarm* arrival = nullptr;
    };

    FakePipe(Clock& clock, Weather& weather, std::shared_ptr<Stream> in, std::shared_ptr<Stream> out)
        : m_clock(clock),
          m_weather(weather),
          m_in(std::move(in)),
          m_out(std::move(out)),
          m_arrival(clock.makeAlarm([this] { arrive(); }))
    {
        m_in->arrival = m_arrival.get();
    }
    ~FakePipe() override
    {
        m_in->arrival = nullptr;
        post({});
    }

    QByteArray read(qsizetype most) override
    {
        QByteArray bytes = m_in->arrived.left(most);
        m_in->arrived.remove(0, bytes.size());
        return bytes;
    }
    void write(const QByteArray& bytes) override
    {
        m_out->transcript += bytes;
        for (qsizetype done = 0; done < bytes.size();) {
            const int left = static_cast<int>(bytes.size() - done);
            const int size =
                m_weather.splits && m_weather.rng.below(2) == 0 ? 1 + m_weather.rng.below(left) : left;
            post(bytes.mid(done, size));
            done += size;
        }
    }
    qint64 unsent() const override { return m_out->arrived.size(); }
    void linger() override {}
    std::optional<NetworkFault> ended() const override
    {
        return m_in->ended ? std::optional(NetworkFault::NotATable) : std::nullopt;
    }

private:
    void post(const QByteArray& bytes)
    {
        const std::chrono::milliseconds delay(m_weather.rng.below(m_weather.mostDelayMs + 1));
        m_out->inFlight.push_back({.at = m_clock.now() + delay, .bytes = bytes});
        if (m_out->arrival)
            m_out->arrival->set(m_out->inFlight.front().at);
    }

    void arrive()
    {
        if (m_in->cut || m_in->inFlight.empty())
            return;
        const QByteArray bytes = m_in->inFlight.front().bytes;
        m_in->inFlight.pop_front();
        if (!m_in->inFlight.empty())
            m_arrival->set(m_in->inFlight.front().at);
        m_in->arrived += bytes;
        m_in->ended = bytes.isEmpty();
        (m_in->ended ? onEnded : onReadable)();
    }

    Clock& m_clock;
    Weather& m_weather;
    std::shared_ptr<Stream> m_in;
    std::shared_ptr<Stream> m_out;
    std::unique_ptr<Alarm> m_arrival;
};

/// The way from one guest's machine to a host. It must outlive the pipes that it makes.
class FakeRoute {
public:
    using Accept = std::function<void(std::unique_ptr<Pipe>)>;

    FakeRoute(Clock& clock, Accept accept) : FakeRoute(clock, clock, std::move(accept)) {}
    FakeRoute(Clock& clock, Clock& hostClock, Accept accept)
        : m_clock(clock), m_hostClock(hostClock), m_accept(std::move(accept))
    {
    }

    std::unique_ptr<Pipe> dial()
    {
        up = std::make_shared<FakePipe::Stream>();
        down = std::make_shared<FakePipe::Stream>();
        up->cut = down->cut = m_isCut;
        auto guestEnd = std::make_unique<FakePipe>(m_clock, weather, down, up);
        if (!m_isCut)
            m_accept(std::make_unique<FakePipe>(m_hostClock, weather, up, down));
        return guestEnd;
    }

    std::unique_ptr<Player> join(const wire::Hello& hello, const std::optional<SeatTicket>& ticket = {})
    {
        const auto connect = [this]() -> std::unique_ptr<Pipe> {
            return isBrowser ? std::make_unique<BrowserPipe>([this] { return dial(); }) : dial();
        };
        return std::make_unique<Player>(std::make_unique<RemoteLink>(connect, "host:1", hello, m_clock),
                                        m_clock, ticket);
    }
    std::unique_ptr<Player> resume(const SeatTicket& ticket)
    {
        return join({.token = ticket.token}, SeatTicket::fromJson(ticket.toJson()));
    }

    /// Kills the present connection in silence, and any that is dialled before mend().
    void cut() { m_isCut = up->cut = down->cut = true; }
    void mend() { m_isCut = false; }

    Weather weather;
    /// Its connections speak HTTP.
    bool isBrowser = false;
    /// The latest connection, towards the host and towards the guest.
    std::shared_ptr<FakePipe::Stream> up;
    std::shared_ptr<FakePipe::Stream> down;

private:
    Clock& m_clock;
    Clock& m_hostClock;
    Accept m_accept;
    bool m_isCut = false;
};

/// A table behind its gate, with as many routes to it as a test asks for.
class FakeLan {
public:
    explicit FakeLan(
        const TableSetup& setup = {}, RaceSeed seed = {.high = 1, .low = 2},
        WebSite site = [](const HttpRequest&) { return HttpResponse(); })
        : table(setup, clock, [seed] { return seed; }), m_web(table, m_gate, std::move(site))
    {
    }

    static constexpr int outsider = -1;
    /// Each index is a machine with an address of its own, and all but the outsider are at home.
    FakeRoute& route(int index)
    {
        const auto accept = [this, index](std::unique_ptr<Pipe> pipe) {
            const PeerOrigin origin = index == outsider ? PeerOrigin::Outside : PeerOrigin::Home;
            if (m_routes.at(index).isBrowser)
                m_web.accept(std::move(pipe), QString::number(index), origin);
            else
                m_gate.accept(std::move(pipe), QString::number(index), origin);
        };
        return m_routes.try_emplace(index, clock, accept).first->second;
    }
    std::unique_ptr<Player> join(int index, const std::string& name, const QString& code = {})
    {
        std::unique_ptr<Player> player = route(index).join({.profile = {.name = name}, .code = code});
        clock.advance({});
        return player;
    }

    ManualClock clock;
    Table table;

private:
    std::map<int, FakeRoute> m_routes;
    WebGateway m_web;
    ConnectionGate m_gate{table};
};

} // namespace ninegrid::test
