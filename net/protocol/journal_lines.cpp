#include "net/protocol/journal_lines.h"

#include "core/base/match.h"
#include "net/codec/checksum.h"
#include "net/codec/league_json.h"
#include "net/codec/limits.h"
#include "net/codec/names.h"
#include "net/codec/race_json.h"
#include "net/protocol/frames.h"

namespace ninegrid::wire {
namespace {

constexpr int journalVersion = 2;
constexpr const char* journalFormat = "ninegrid-journal";
constexpr Ids<MemberKind, 3> memberKindIds{{"guest", "host", "bot"}};
constexpr Ids<Seating, 3> seatingIds{{"seat", "seat-or-watch", "watch"}};

QJsonObject inputJson(const TableInput& input)
{
    using Object = QJsonObject;
    return match(
        input, [](inputs::Wait) { return Object{{"in", "wait"}}; },
        [](const inputs::Join& join) {
            Object json{{"in", "join"},
                        {"profile", toJson(join.profile)},
                        {"token", join.token},
                        {"kind", memberKindIds(join.kind)},
                        {"seating", seatingIds(join.seating)}};
            if (join.claims)
                json["claims"] = toJson(*join.claims);
            return json;
        },
        [](inputs::Return back) { return Object{{"in", "return"}, {"seat", toJson(back.seat)}}; },
        [](inputs::Drop drop) { return Object{{"in", "drop"}, {"seat", toJson(drop.seat)}}; },
        [](const inputs::Say& say) {
            return Object{{"in", "say"},
                          {"seat", toJson(say.seat)},
                          {"number", say.numbered.number},
                          {"do", toJson(say.numbered.command)}};
        },
        [](inputs::GotRecord got) { return Object{{"in", "got-record"}, {"seat", toJson(got.seat)}}; },
        [](inputs::Evict evict) {
            return Object{
                {"in", "evict"}, {"seat", toJson(evict.seat)}, {"reason", disconnectReasonIds(evict.reason)}};
        },
        [](inputs::SetLevel set) { return Object{{"in", "level"}, {"level", toJson(set.level)}}; },
        [](inputs::SetFriendly set) { return Object{{"in", "friendly"}, {"on", set.on}}; },
        [](inputs::SetVariant set) {
            Object json{{"in", "variant"}};
            putVariant(json, set.variant);
            return json;
        },
        [](inputs::SetEvenedOut set) { return Object{{"in", "even-out"}, {"on", set.on}}; },
        [](inputs::SetHeadStart set) {
            return Object{{"in", "head-start"}, {"seat", toJson(set.seat)}, {"squares", set.squares}};
        },
        [](inputs::SetHelpingHand set) {
            return Object{{"in", "helping-hand"}, {"seat", toJson(set.seat)}, {"on", set.on}};
        },
        [](inputs::SetCup set) { return Object{{"in", "cup"}, {"races", set.races}}; },
        [](inputs::GiveSeatBack give) { return Object{{"in", "give-back"}, {"seat", toJson(give.seat)}}; },
        [](const inputs::ForgetPerson& person) { return Object{{"in", "forget"}, {"name", person.name}}; },
        [](const inputs::SetCode& set) { return Object{{"in", "code"}, {"code", set.code}}; },
        [](inputs::CallLastMinute) { return Object{{"in", "last-minute"}}; },
        [](inputs::CloseEarly) { return Object{{"in", "close"}}; },
        [](inputs::Interrupt) { return Object{{"in", "interrupt"}}; },
        [](const TableListing& listing) {
            return Object{
                {"in", "listen"}, {"table", listing.id}, {"name", listing.name}, {"port", listing.port}};
        });
}

TableInput readSeatInput(const QString& kind, const Json& json)
{
    const SeatId seat = readSeat(json["seat"]);
    if (kind == "say")
        return inputs::Say{.seat = seat,
                           .numbered = {.number = json["number"].number(1, largestCount),
                                        .command = readCommand(json["do"])}};
    if (kind == "return")
        return inputs::Return{seat};
    if (kind == "drop")
        return inputs::Drop{seat};
    if (kind == "got-record")
        return inputs::GotRecord{seat};
    if (kind == "evict")
        return inputs::Evict{.seat = seat, .reason = json["reason"].id(disconnectReasonIds)};
    if (kind == "helping-hand")
        return inputs::SetHelpingHand{.seat = seat, .on = json["on"].boolean()};
    if (kind == "give-back")
        return inputs::GiveSeatBack{seat};
    json.require(kind == "head-start");
    return inputs::SetHeadStart{.seat = seat, .squares = json["squares"].number(0, cellCount)};
}

TableInput readInput(const Json& json)
{
    const QString kind = json["in"].text(32);
    if (kind == "wait")
        return inputs::Wait{};
    if (kind == "join")
        return inputs::Join{.profile = readProfile(json["profile"]),
                            .token = json["token"].text(64),
                            .kind = json["kind"].id(memberKindIds),
                            .seating = json["seating"].id(seatingIds),
                            .claims = json["claims"].present() ? std::optional(readSeat(json["claims"]))
                                                               : std::nullopt};
    if (kind == "level")
        return inputs::SetLevel{readLevel(json["level"])};
    if (kind == "friendly")
        return inputs::SetFriendly{json["on"].boolean()};
    if (kind == "variant")
        return inputs::SetVariant{readVariant(json["variant"])};
    if (kind == "even-out")
        return inputs::SetEvenedOut{json["on"].boolean()};
    if (kind == "cup")
        return inputs::SetCup{readCupRaces(json["races"])};
    if (kind == "forget")
        return inputs::ForgetPerson{readName(json["name"])};
    if (kind == "code")
        return inputs::SetCode{cleanText(json["code"].text(64), longestCode)};
    if (kind == "last-minute")
        return inputs::CallLastMinute{};
    if (kind == "close")
        return inputs::CloseEarly{};
    if (kind == "interrupt")
        return inputs::Interrupt{};
    if (kind == "listen")
        return TableListing{.id = json["table"].text(32),
                            .name = readName(json["name"]),
                            .port = static_cast<quint16>(json["port"].number(1, 65535))};
    return readSeatInput(kind, json);
}

QByteArray checkedLine(const QJsonObject& json)
{
    return withChecksum(compact(json) + ' ') + '\n';
}

Json readCheckedLine(const QByteArray& line)
{
    return Json::parse(withoutChecksum(line).value_or(QByteArray()));
}

TableSetup readSetup(const Json& json)
{
    const int capacity = json["capacity"].number(fewestSeats, mostSeats);
    return {.level = readLevel(json["level"]),
            .quorum = json["quorum"].number(fewestSeats, capacity),
            .capacity = capacity,
            .rules = readRules(json["rules"]),
            .friendly = json["friendly"].boolean(),
            .variant = readVariant(json["variant"]),
            .evenedOut = json["evenedOut"].flag(),
            .cupRaces = readCupRaces(json["cupRaces"]),
            .league = readLeague(json["league"]),
            .asInRelease11 = json["version"].number(1, journalVersion) == 1 || json["asInRelease11"].flag()};
}

JournalEntry readEntry(const Json& json, HostTime earliest)
{
    json.require(json["at"].time() >= earliest);
    return {.at = json["at"].time(),
            .wallTime = json["wall"].wallTime(),
            .input = readInput(json),
            .seed = json["seed"].present() ? std::optional(readSeed(json["seed"])) : std::nullopt};
}

} // namespace

QByteArray journalHeading(const TableSetup& setup)
{
    QJsonObject json{{"format", journalFormat},      {"version", journalVersion},
                     {"level", toJson(setup.level)}, {"quorum", setup.quorum},
                     {"capacity", setup.capacity},   {"rules", toJson(setup.rules)},
                     {"friendly", setup.friendly}};
    putVariant(json, setup.variant);
    putUnlessEmpty(json, "evenedOut", setup.evenedOut);
    putUnlessEmpty(json, "cupRaces", setup.cupRaces);
    putUnlessEmpty(json, "league", toJson(setup.league));
    putUnlessEmpty(json, "asInRelease11", setup.asInRelease11);
    return checkedLine(json);
}

QByteArray journalLine(const JournalEntry& entry)
{
    QJsonObject json = inputJson(entry.input);
    json["at"] = toJson(entry.at);
    json["wall"] = toJson(entry.wallTime);
    if (entry.seed)
        json["seed"] = toJson(*entry.seed);
    return checkedLine(json);
}

Result<JournalContent, JournalError> decodeJournal(const QByteArray& bytes)
{
    using Kind = JournalError::Kind;
    if (bytes.isEmpty())
        return JournalError{.kind = Kind::Missing};
    qsizetype end = bytes.indexOf('\n');
    if (end < 0 || bytes.size() > limits::journalBytes)
        return JournalError{.kind = Kind::Damaged};
    try {
        const Json heading = readCheckedLine(bytes.left(end));
        heading.require(heading["format"].text(64) == QLatin1String(journalFormat));
        if (heading["version"].number(1, largestCount) > journalVersion)
            return JournalError{.kind = Kind::NewerVersion};

        JournalContent content{.setup = readSetup(heading)};
        HostTime latest{};
        for (qsizetype start = end + 1; (end = bytes.indexOf('\n', start)) >= 0; start = end + 1)
            latest = content.entries
                         .emplace_back(readEntry(readCheckedLine(bytes.mid(start, end - start)), latest))
                         .at;
        return content;
    } catch (const Malformed&) {
        return JournalError{.kind = Kind::Damaged};
    }
}

} // namespace ninegrid::wire
