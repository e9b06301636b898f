// The table's end of its connections: who speaks on which, and what each is told.

#include "core/base/match.h"
#include "net/codec/limits.h"
#include "net/table/table.h"

namespace ninegrid {
namespace {

std::vector<Event> eventsFor(const TableModel::Member& member, const Referee::AddressedEvents& all)
{
    std::vector<Event> own;
    for (const AddressedEvent& addressed : all)
        if (addressed.to == member.seat)
            own.push_back(addressed.event);
    return own;
}

} // namespace

void Table::greet(Connection& connection, const wire::Hello& hello, MemberKind kind)
{
    catchUp();
    if (m_life == Life::Suspended)
        connection.cut();
    else if (m_life == Life::Closed)
        connection.deliver(wire::Goodbye{.reason = DisconnectReason::TableClosed});
    else if (hello.token.isEmpty())
        admit(connection, hello, kind);
    else
        readmit(connection, hello);
    settle();
}

void Table::receive(Connection& connection, const GuestMessage& message)
{
    catchUp();
    if (!seatOn(connection)) {
        settle();
        return;
    }
    const SeatId seat = *seatOn(connection);
    match(
        message, [&](const wire::Hello&) { drop(seat, DisconnectReason::BadMessage); },
        [&](const wire::Numbered& numbered) { obey(seat, numbered); },
        [&](const wire::Ping& ping) {
            connection.deliver(wire::Pong{.sent = ping.sent, .now = m_awakeAt});
            if (m_gap)
                m_gap->stopAwaiting(seat);
            if (ping.roundTrip && *ping.roundTrip <= limits::silence)
                post(m_model.reportPing(seat, *ping.roundTrip, m_time.now()));
        },
        [&](wire::GotRecord) {
            if (m_model.find(seat)->owed)
                enter(inputs::GotRecord{seat});
        });
    settle();
}

void Table::hangUp(Connection& connection)
{
    if (const std::optional<SeatId> seat = seatOn(connection)) {
        m_peers.erase(*seat);
        perform(inputs::Drop{*seat});
    }
}

void Table::withdraw(Connection& connection)
{
    if (const std::optional<SeatId> seat = seatOn(connection)) {
        m_peers.erase(*seat);
        perform(inputs::Evict{.seat = *seat, .reason = DisconnectReason::SeatGone});
    }
}

std::optional<SeatId> Table::seatOn(const Connection& connection) const
{
    for (const auto& [seat, peer] : m_peers)
        if (peer.connection == &connection)
            return seat;
    return std::nullopt;
}

void Table::admit(Connection& connection, const wire::Hello& hello, MemberKind kind)
{
    inputs::Join join{
        .profile = hello.profile, .token = randomToken(), .kind = kind, .seating = hello.seating};
    if (const Person* known = hello.leagueRating ? m_model.personNamed(hello.profile.name) : nullptr)
        join.profile.rating = known->rating;
    if (kind == MemberKind::Guest && hello.seating != Seating::WatchOnly)
        join.claims = m_model.absentGuestNamed(hello.profile.name);
    if (const std::optional<DisconnectReason> reason = m_model.objectionTo(join)) {
        connection.deliver(wire::Goodbye{.reason = *reason});
        return;
    }
    const Referee::AddressedEvents events = enter(join);
    welcome(m_model.members().back().seat, {.connection = &connection, .run = hello.run}, events);
}

void Table::readmit(Connection& connection, const wire::Hello& hello)
{
    const Member* member = m_model.findByToken(hello.token);
    if (!member || (member->dismissal && !member->owed)) {
        connection.deliver(wire::Goodbye{.reason = member ? *member->dismissal : DisconnectReason::SeatGone});
        return;
    }
    // A cut connection looks alive for some seconds more, so the token decides and the newer one wins.
    if (const auto old = m_peers.find(member->seat); old != m_peers.end())
        dismiss(member->seat,
                old->second.run == hello.run ? DisconnectReason::Superseded : DisconnectReason::Replaced);
    welcome(member->seat, {.connection = &connection, .run = hello.run}, enter(inputs::Return{member->seat}));
    if (member->dismissal)
        dismiss(member->seat, *member->dismissal);
}

void Table::obey(SeatId seat, const wire::Numbered& numbered)
{
    const std::optional<int> held = m_gap ? m_gap->lastNumberOf(seat) : std::nullopt;
    const int expected = held.value_or(m_model.find(seat)->obeyed) + 1;
    if (numbered.number < expected)
        return;
    // A power cut can take a journal's last lines, and the guest is then rightly ahead of it.
    const bool maySkip = m_unheardSinceResuming.erase(seat) > 0;
    const inputs::Say say{.seat = seat, .numbered = numbered};
    if (numbered.number != expected && !maySkip)
        drop(seat, DisconnectReason::BadMessage);
    else if (m_gap)
        m_gap->hold(say, m_awakeAt);
    else
        post(enter(say), seat);
}

void Table::welcome(SeatId seat, const Peer& peer, const Referee::AddressedEvents& events)
{
    post(events);
    const Member& member = *m_model.find(seat);
    wire::Update update{.obeyed = member.obeyed, .events = eventsFor(member, events)};
    if (member.owed)
        update.events.insert(update.events.begin(), *member.owed);
    m_peers[seat] = peer;
    peer.connection->deliver(
        wire::Welcome{.seat = seat, .token = member.token, .now = m_awakeAt, .update = std::move(update)});
}

void Table::dismiss(SeatId seat, DisconnectReason reason)
{
    if (const auto peer = m_peers.extract(seat))
        peer.mapped().connection->deliver(wire::Goodbye{.reason = reason});
}

void Table::evict(SeatId seat, DisconnectReason reason)
{
    const Referee::AddressedEvents events = enter(inputs::Evict{.seat = seat, .reason = reason});
    if (m_gap)
        m_gap->stopAwaiting(seat);
    dismiss(seat, reason);
    post(events);
}

void Table::drop(SeatId seat, DisconnectReason reason)
{
    dismiss(seat, reason);
    post(enter(inputs::Drop{seat}));
}

void Table::post(const Referee::AddressedEvents& events, std::optional<SeatId> speaker)
{
    const auto postTo = [&](const Member& member) {
        std::vector<Event> own = eventsFor(member, events);
        if (!own.empty() || member.seat == speaker)
            m_peers.at(member.seat)
                .connection->deliver(wire::Update{.obeyed = member.obeyed, .events = std::move(own)});
        if (member.dismissal)
            dismiss(member.seat, *member.dismissal);
    };
    // The speaker has already shown its own move, so the others hear of it first.
    for (const bool speakersTurn : {false, true})
        for (const Member& member : m_model.members())
            if ((member.seat == speaker) == speakersTurn && m_peers.contains(member.seat))
                postTo(member);
}

} // namespace ninegrid
