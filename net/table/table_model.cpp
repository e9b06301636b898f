#include "net/table/table_model.h"

#include "core/base/match.h"
#include "net/codec/names.h"
#include "net/table/secrets.h"

#include <utility>

namespace ninegrid {
namespace {

constexpr int membersRemembered = 32;

std::map<SeatId, QString> namesAt(const TableState& table)
{
    std::map<SeatId, QString> names;
    for (const SeatState& seat : table.seats)
        names[seat.id] = QString::fromStdString(seat.profile.name);
    for (const Watcher& watcher : table.watchers)
        names[watcher.id] = QString::fromStdString(watcher.profile.name);
    return names;
}

} // namespace

TableModel::TableModel(const TableSetup& setup, Referee::SeedSource seeds)
    : m_seeds(std::move(seeds)), m_referee(setup, [this] {
          if (!m_seed)
              m_seed = m_seeds();
          return *m_seed;
      })
{
}

Referee::AddressedEvents TableModel::apply(JournalEntry& entry)
{
    m_seed = entry.seed;
    // Deadlines first, so that the input is judged by the table as it is by now.
    Referee::AddressedEvents events = m_referee.advance(entry.at);
    noteEvents(events);
    Referee::AddressedEvents answer = dispatch(entry.input, entry.at);
    noteEvents(answer);
    std::ranges::move(answer, std::back_inserter(events));
    entry.seed = m_seed;
    return events;
}

Referee::AddressedEvents TableModel::reportPing(SeatId seat, std::chrono::milliseconds ping, HostTime now)
{
    return m_referee.reportPing(seat, ping, now);
}

const TableModel::Member* TableModel::find(SeatId seat) const
{
    const auto member = std::ranges::find(m_members, seat, &Member::seat);
    return member == m_members.end() ? nullptr : &*member;
}

const TableModel::Member* TableModel::findByToken(const QString& token) const
{
    const auto member =
        std::ranges::find_if(m_members, [&](const Member& known) { return sameSecret(known.token, token); });
    return member == m_members.end() ? nullptr : &*member;
}

const Person* TableModel::personNamed(const std::string& name) const
{
    const std::vector<Person>& people = m_referee.league().people();
    const auto known = std::ranges::find_if(people, [&](const Person& person) {
        return isSameName(QString::fromStdString(person.name), QString::fromStdString(name));
    });
    return known == people.end() ? nullptr : &*known;
}

std::optional<SeatId> TableModel::absentGuestNamed(const std::string& name) const
{
    const TableState& table = m_referee.state();
    for (const auto& [id, worn] : namesAt(table)) {
        const SeatPresence presence =
            table.find(id) ? table.find(id)->presence : table.findWatcher(id)->presence;
        if (presence == SeatPresence::Away && find(id)->kind == MemberKind::Guest &&
            isSameName(worn, QString::fromStdString(name)))
            return id;
    }
    return std::nullopt;
}

std::optional<DisconnectReason> TableModel::objectionTo(const inputs::Join& join) const
{
    if (join.claims && m_referee.isFreeToTakeOver(*join.claims))
        return std::nullopt;
    const Seating seating = join.seating;
    const TableState& table = m_referee.state();
    const std::optional<NoSeat> noSeat = m_referee.whyNoSeat();
    const bool maySit = seating != Seating::WatchOnly && !noSeat;
    const bool mayWatch = seating != Seating::SeatOnly && std::ssize(table.watchers) < mostWatchers;
    if (maySit || mayWatch)
        return std::nullopt;
    return seating != Seating::WatchOnly && noSeat == NoSeat::RaceUnderWay ? DisconnectReason::RaceUnderWay
                                                                           : DisconnectReason::TableFull;
}

template <typename Change>
void TableModel::amend(SeatId seat, Change change)
{
    if (const auto member = std::ranges::find(m_members, seat, &Member::seat); member != m_members.end())
        change(*member);
}

Referee::AddressedEvents TableModel::dispatch(const TableInput& input, HostTime now)
{
    using AddressedEvents = Referee::AddressedEvents;
    return match(
        input, [](inputs::Wait) { return AddressedEvents(); },
        [&](const inputs::Join& newcomer) { return join(newcomer, now); },
        [&](inputs::Return back) { return m_referee.reconnect(back.seat, now); },
        [&](inputs::Drop drop) { return m_referee.disconnect(drop.seat, now); },
        [&](const inputs::Say& say) {
            amend(say.seat, [&](Member& member) { member.obeyed = say.numbered.number; });
            const auto* rename = std::get_if<commands::Rename>(&say.numbered.command);
            return m_referee.handle(
                say.seat, rename ? commands::Rename{nameFor(rename->name, say.seat)} : say.numbered.command,
                now);
        },
        [&](inputs::GotRecord got) {
            amend(got.seat, [](Member& member) { member.owed.reset(); });
            return AddressedEvents();
        },
        [&](inputs::Evict evict) {
            amend(evict.seat, [&](Member& member) { member.dismissal = evict.reason; });
            return m_referee.handle(evict.seat, commands::Leave{}, now);
        },
        [&](inputs::SetLevel set) { return m_referee.setLevel(set.level, now); },
        [&](inputs::SetFriendly set) { return m_referee.setFriendly(set.on, now); },
        [&](inputs::SetVariant set) { return m_referee.setVariant(set.variant, now); },
        [&](inputs::SetEvenedOut set) { return m_referee.setEvenedOut(set.on, now); },
        [&](inputs::SetHeadStart set) { return m_referee.setHeadStart(set.seat, set.squares, now); },
        [&](inputs::SetHelpingHand set) { return m_referee.setHelpingHand(set.seat, set.on, now); },
        [&](inputs::SetCup set) { return m_referee.setCupRaces(set.races, now); },
        [&](inputs::GiveSeatBack give) { return m_referee.giveSeatBack(give.seat, now); },
        [&](const inputs::ForgetPerson& person) {
            m_referee.forgetPerson(person.name.toStdString());
            return AddressedEvents();
        },
        [&](const inputs::SetCode& set) {
            m_code = set.code;
            return AddressedEvents();
        },
        [&](inputs::CallLastMinute) { return m_referee.callLastMinute(now); },
        [&](inputs::CloseEarly) { return m_referee.closeEarly(now); },
        [&](inputs::Interrupt) { return m_referee.interrupt(now); },
        [&](const TableListing& listed) {
            m_listing = listed;
            if (!m_referee.state().host)
                m_referee.nameHost(std::nullopt, listed.name.toStdString());
            return AddressedEvents();
        });
}

Referee::AddressedEvents TableModel::join(const inputs::Join& join, HostTime now)
{
    if (objectionTo(join))
        return {};
    if (std::ssize(m_members) >= membersRemembered)
        m_members.erase(
            std::ranges::find_if(m_members, [](const Member& old) { return old.dismissal.has_value(); }));
    const SeatId seat{++m_lastSeat};
    m_members.push_back({.seat = seat, .token = join.token, .kind = join.kind});
    if (join.claims && m_referee.isFreeToTakeOver(*join.claims))
        return m_referee.takeOver(*join.claims, seat, now);

    SeatProfile profile = join.profile;
    profile.name = nameFor(profile.name, seat);
    profile.rating = std::clamp(profile.rating, lowestRating, highestRating);
    const std::optional<SeatId> host = m_referee.state().host;
    if (join.kind == MemberKind::HostPlayer && !(host && m_referee.holds(*host)))
        m_referee.nameHost(seat, profile.name);

    if (join.seating != Seating::WatchOnly && !m_referee.whyNoSeat())
        return m_referee.seat(seat, profile, now);
    return m_referee.watch({.id = seat,
                            .profile = profile,
                            .waiting = join.seating == Seating::SeatOrWatch,
                            .claims = join.claims},
                           now);
}

/// One that nobody else here has. The league takes it for whoever it knows by other capitals.
std::string TableModel::nameFor(const std::string& wanted, SeatId asker)
{
    QStringList taken;
    for (const auto& [id, name] : namesAt(m_referee.state()))
        if (id != asker)
            taken << name;
    const QString name = distinctName(QString::fromStdString(wanted), taken);
    const Person* known = personNamed(name.toStdString());
    // In a race the seat keeps its name, which its line in the league must still match.
    const bool refused = m_referee.holds(asker) &&
                         (m_referee.state().phase == RacePhase::Racing || !m_referee.state().find(asker));
    if (known && !refused)
        m_referee.respell(std::string(known->name), name.toStdString());
    return name.toStdString();
}

void TableModel::noteEvents(const Referee::AddressedEvents& events)
{
    for (const AddressedEvent& addressed : events) {
        const auto* table = std::get_if<TableState>(&addressed.event);
        if (const auto* over = std::get_if<events::Over>(&addressed.event))
            amend(addressed.to, [&](Member& member) { member.owed = *over; });
        else if (table && table->phase == RacePhase::Racing)
            amend(addressed.to, [](Member& member) { member.owed.reset(); });
    }
    for (Member& member : m_members)
        if (!member.dismissal && !m_referee.holds(member.seat))
            member.dismissal = DisconnectReason::SeatGone;
}

} // namespace ninegrid
