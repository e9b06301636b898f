#include "net/protocol/frames.h"

#include "core/base/match.h"
#include "net/codec/names.h"
#include "net/codec/race_json.h"
#include "net/protocol/event_json.h"

namespace ninegrid::wire {
namespace {

constexpr int mostEvents = 64;

QString optionalText(const Json& json)
{
    return json.present() ? json.text(64) : QString();
}

QJsonObject helloJson(const Hello& hello)
{
    QJsonObject json{{"type", "hello"}, {"version", toJson(hello.version)}, {"run", hello.run}};
    if (!hello.token.isEmpty()) {
        json["token"] = hello.token;
        return json;
    }
    json[hello.seating == Seating::WatchOnly ? "watcher" : "profile"] = toJson(hello.profile);
    putUnlessEmpty(json, "leagueRating", hello.leagueRating);
    putUnlessEmpty(json, "orWatch", hello.seating == Seating::SeatOrWatch);
    if (const QString code = cleanText(hello.code, longestCode); !code.isEmpty())
        json["code"] = code;
    return json;
}

Hello readHello(const Json& json)
{
    Hello hello{.version = readVersion(json["version"])};
    if (hello.version.protocol != protocolVersion)
        return hello;
    hello.run = optionalText(json["run"]);
    hello.token = optionalText(json["token"]);
    if (hello.token.isEmpty()) {
        if (json["watcher"].present())
            hello.seating = Seating::WatchOnly;
        else if (json["orWatch"].flag())
            hello.seating = Seating::SeatOrWatch;
        hello.profile = readProfile(json[hello.seating == Seating::WatchOnly ? "watcher" : "profile"]);
        hello.leagueRating = json["leagueRating"].flag();
        hello.code = optionalText(json["code"]);
    }
    return hello;
}

QJsonObject updateJson(const Update& update)
{
    QJsonArray events;
    for (const Event& event : update.events)
        events.append(eventJson(event));
    return {{"type", "update"}, {"obeyed", update.obeyed}, {"events", events}};
}

Update readUpdate(const Json& json)
{
    Update update{.obeyed = json["obeyed"].number(0, largestCount)};
    for (const Json& item : json["events"].list(0, mostEvents))
        if (std::optional<Event> event = readEvent(item))
            update.events.push_back(std::move(*event));
    return update;
}

QJsonObject welcomeJson(const Welcome& welcome)
{
    QJsonObject json = updateJson(welcome.update);
    json["type"] = "welcome";
    json["version"] = toJson(welcome.version);
    json["seat"] = toJson(welcome.seat);
    json["token"] = welcome.token;
    json["now"] = toJson(welcome.now);
    return json;
}

HostMessage readWelcome(const Json& json)
{
    const PeerVersion version = readVersion(json["version"]);
    if (version.protocol != protocolVersion)
        return Goodbye{.reason = DisconnectReason::OtherVersion, .version = version};
    const QString token = json["token"].text(64);
    json.require(!token.isEmpty());
    return Welcome{.version = version,
                   .seat = readSeat(json["seat"]),
                   .token = token,
                   .now = json["now"].time(),
                   .update = readUpdate(json)};
}

GuestMessage readFromGuest(const Json& json)
{
    const QString type = json["type"].text(32);
    if (type == "command")
        return Numbered{.number = json["number"].number(1, largestCount),
                        .command = readCommand(json["do"]),
                        .at = json["at"].optionalTime()};
    if (type == "ping")
        return Ping{.sent = json["sent"].time(), .roundTrip = json["roundTrip"].optionalTime()};
    if (type == "got-record")
        return GotRecord{};
    json.require(type == "hello");
    return readHello(json);
}

HostMessage readFromHost(const Json& json)
{
    const QString type = json["type"].text(32);
    if (type == "update")
        return readUpdate(json);
    if (type == "pong")
        return Pong{.sent = json["sent"].time(), .now = json["now"].time()};
    if (type == "welcome")
        return readWelcome(json);
    json.require(type == "goodbye");
    return Goodbye{
        .reason = disconnectReasonIds.find(json["reason"].text(32)).value_or(DisconnectReason::TableClosed),
        .version = readVersion(json["version"])};
}

} // namespace

QByteArray encode(const GuestMessage& message)
{
    return compact(match(
        message, [](const Hello& hello) { return helloJson(hello); },
        [](const Numbered& numbered) {
            return QJsonObject{{"type", "command"},
                               {"number", numbered.number},
                               {"do", toJson(numbered.command)},
                               {"at", toJson(numbered.at)}};
        },
        [](const Ping& ping) {
            return QJsonObject{
                {"type", "ping"}, {"sent", toJson(ping.sent)}, {"roundTrip", toJson(ping.roundTrip)}};
        },
        [](GotRecord) { return QJsonObject{{"type", "got-record"}}; }));
}

QByteArray encode(const HostMessage& message)
{
    return compact(match(
        message, [](const Welcome& welcome) { return welcomeJson(welcome); },
        [](const Update& update) { return updateJson(update); },
        [](const Pong& pong) {
            return QJsonObject{{"type", "pong"}, {"sent", toJson(pong.sent)}, {"now", toJson(pong.now)}};
        },
        [](const Goodbye& goodbye) {
            return QJsonObject{{"type", "goodbye"},
                               {"reason", disconnectReasonIds(goodbye.reason)},
                               {"version", toJson(goodbye.version)}};
        }));
}

std::optional<GuestMessage> decodeFromGuest(const QByteArray& frame)
{
    return tryReading(frame, readFromGuest);
}

std::optional<HostMessage> decodeFromHost(const QByteArray& frame)
{
    return tryReading(frame, readFromHost);
}

} // namespace ninegrid::wire
