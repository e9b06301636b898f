#include "net/lan/switchboard.h"

namespace ninegrid {

Switchboard::Switchboard(Table& table, WebSite site)
    : m_clock(table.clock()), m_web(table, m_gate, std::move(site)), m_gate(table)
{
}

void Switchboard::accept(std::unique_ptr<TcpPipe> pipe, const QString& address, PeerOrigin origin)
{
    if (std::ranges::count(m_silent, address, &Caller::address) >= limits::unseatedPerAddress)
        m_silent.erase(std::ranges::find(m_silent, address, &Caller::address));
    else if (std::ssize(m_silent) >= limits::unseated)
        m_silent.erase(m_silent.begin());

    std::unique_ptr<Alarm> alarm = m_clock.makeAlarm([this, caller = pipe.get()] { putThrough(caller); });
    pipe->onReadable = pipe->onEnded = [this, bell = alarm.get()] { bell->set(m_clock.now()); };
    // A crowd that was accepted in one go must not push out one who has already spoken.
    pipe->lookForEnd();
    const TcpPipe* caller = pipe.get();
    alarm->set(m_clock.now() + limits::silence);
    m_silent.push_back({std::move(pipe), address, origin, std::move(alarm)});
    if (caller->firstByte() || caller->ended())
        putThrough(caller);
}

void Switchboard::putThrough(const TcpPipe* pipe)
{
    constexpr char tlsHandshake = 0x16;
    const auto place =
        std::ranges::find(m_silent, pipe, [](const Caller& caller) { return caller.pipe.get(); });
    Caller caller = std::move(*place);
    m_silent.erase(place);
    const std::optional<char> first = caller.pipe->firstByte();
    if (!first || first == tlsHandshake)
        return;
    // A request begins with its method, and a frame with a brace.
    if (*first >= 'A' && *first <= 'Z')
        m_web.accept(std::move(caller.pipe), caller.address, caller.origin);
    else
        m_gate.accept(std::move(caller.pipe), caller.address, caller.origin);
}

} // namespace ninegrid
