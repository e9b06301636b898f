#include "app/storage/settings.h"

#include "app/storage/stored_values.h"
#include "net/codec/race_json.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace ninegrid {
namespace {

/// In the order of ThemeChoice.
constexpr std::array themeIds{"system", "light", "dark", "high-contrast", "high-contrast-light"};

/// In the order of Accent.
constexpr std::array accentIds{"blue", "teal", "purple", "amber", "graphite"};

/// The one list of the settings and their keys, for reading and for writing.
template <typename SettingsType, typename Visit>
void forEachSetting(SettingsType& settings, Visit visit)
{
    visit("playerName", settings.playerName);
    visit("theme", settings.theme);
    visit("accent", settings.accent);
    visit("language", settings.language);
    visit("highlightHouses", settings.highlightHouses);
    visit("highlightSameDigit", settings.highlightSameDigit);
    visit("eraseNotes", settings.eraseNotes);
    visit("hideClock", settings.hideClock);
    visit("pauseOnFocusLoss", settings.pauseOnFocusLoss);
    visit("lessMotion", settings.lessMotion);
    visit("digitFirst", settings.digitFirst);
    visit("beep", settings.beep);
    visit("lastLevel", settings.lastLevel);
    visit("lastTable", settings.lastTable);
    visit("lastBotTable", settings.lastBotTable);
    visit("lastAddress", settings.lastAddress);
    visit("howToPlayOffered", settings.howToPlayOffered);
    visit("windowGeometry", settings.windowGeometry);
    visit("expertTools", settings.expertTools);
    visit("showWrongDigits", settings.showWrongDigits);
    visit("liveNotes", settings.liveNotes);
    visit("hintUsed", settings.hintUsed);
    visit("lastVariant", settings.lastVariant);
    visit("symmetricGivens", settings.symmetricGivens);
}

bool readSetting(const QJsonValue& json, bool& flag)
{
    flag = json.toBool();
    return json.isBool();
}

bool readSetting(const QJsonValue& json, QString& text)
{
    text = json.toString();
    return json.isString();
}

bool readSetting(const QJsonValue& json, QByteArray& bytes)
{
    bytes = QByteArray::fromBase64(json.toString().toLatin1());
    return json.isString();
}

bool readSetting(const QJsonValue& json, Level& level)
{
    const std::optional<Level> read = wire::tryReading(wire::Json(json), stored::readLevel);
    // These levels are dealt at the launch and in races, where there is no Extreme.
    if (read && read != Level::Extreme)
        level = *read;
    return read.has_value();
}

bool readSetting(const QJsonValue& json, Variant& variant)
{
    // A later release may know more of them.
    variant = variantFromId(json.toString().toStdString()).value_or(Variant::Classic);
    return json.isString();
}

bool readSetting(const QJsonValue& json, TableChoice& table)
{
    const std::optional<int> cupRaces = wire::tryReading(wire::Json(json["cupRaces"]), wire::readCupRaces);
    table.cupRaces = cupRaces.value_or(0);
    return cupRaces && readSetting(json["level"], table.level) &&
           readSetting(json["friendly"], table.friendly) && readSetting(json["variant"], table.variant) &&
           readSetting(json["evenedOut"], table.evenedOut);
}

template <typename Choice>
bool readChoice(const QJsonValue& json, std::span<const char* const> ids, Choice& choice)
{
    const auto id =
        std::ranges::find_if(ids, [&](const char* each) { return json.toString() == QLatin1String(each); });
    if (id != ids.end())
        choice = static_cast<Choice>(id - ids.begin());
    return id != ids.end();
}

bool readSetting(const QJsonValue& json, ThemeChoice& theme)
{
    return readChoice(json, themeIds, theme);
}

bool readSetting(const QJsonValue& json, Accent& accent)
{
    return readChoice(json, accentIds, accent);
}

QJsonValue settingJson(const QJsonValue& flagOrText)
{
    return flagOrText;
}

QJsonValue settingJson(const QByteArray& bytes)
{
    return QString::fromLatin1(bytes.toBase64());
}

QJsonValue settingJson(Level level)
{
    return wire::toJson(level);
}

QJsonValue settingJson(Variant variant)
{
    return wire::toJson(variant);
}

QJsonValue settingJson(const TableChoice& table)
{
    return QJsonObject{{"level", wire::toJson(table.level)},
                       {"friendly", table.friendly},
                       {"variant", wire::toJson(table.variant)},
                       {"evenedOut", table.evenedOut},
                       {"cupRaces", table.cupRaces}};
}

QJsonValue settingJson(Accent accent)
{
    return accentIds[static_cast<std::size_t>(accent)];
}

QJsonValue settingJson(ThemeChoice theme)
{
    return themeIds[static_cast<std::size_t>(theme)];
}

} // namespace

DocumentFormat Settings::format()
{
    return {.name = "ninegrid-settings",
            .version = 2,
            .sizeLimit = 1 << 20,
            .isSound = [](const QJsonObject& json) { return fromJson(json).has_value(); },
            .readers = Readers::OwnerOnly};
}

std::optional<Settings> Settings::fromJson(const QJsonObject& json)
{
    Settings settings;
    // Version 1 kept only the level of the last table.
    bool sound =
        !json.contains("lastRaceLevel") || readSetting(json["lastRaceLevel"], settings.lastTable.level);
    settings.lastBotTable = settings.lastTable;
    forEachSetting(settings, [&](const QString& key, auto& value) {
        if (json.contains(key) && !readSetting(json[key], value))
            sound = false;
    });
    return sound ? std::optional(settings) : std::nullopt;
}

QJsonObject Settings::toJson() const
{
    QJsonObject json;
    forEachSetting(*this, [&](const QString& key, const auto& value) { json[key] = settingJson(value); });
    return json;
}

SettingsStore::SettingsStore(const QString& folder, Disk& disk, QObject* parent)
    : QObject(parent),
      m_disk(disk),
      m_document(folder + "/settings.json", Settings::format(), disk),
      m_current(Settings::fromJson(m_document.load().value_or(QJsonObject())).value()),
      m_written(m_current)
{
}

SettingsStore::~SettingsStore()
{
    m_disk.retire(this);
}

void SettingsStore::edit(const std::function<void(Settings&)>& change)
{
    Settings now = m_current;
    change(now);
    if (now == m_current)
        return;
    const Settings before = std::exchange(m_current, now);
    m_disk.save(this, [this] { return write(); });
    emit changed(now, before);
}

bool SettingsStore::write()
{
    const bool written = m_document.update([this](QJsonObject& content) {
        const QJsonObject old = m_written.toJson();
        const QJsonObject edited = m_current.toJson();
        for (auto entry = edited.begin(); entry != edited.end(); ++entry)
            if (old[entry.key()] != entry.value() || !content.contains(entry.key()))
                content[entry.key()] = entry.value();
    });
    if (written)
        m_written = m_current;
    return written;
}

} // namespace ninegrid
