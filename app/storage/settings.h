#pragma once

#include "app/storage/document.h"
#include "core/grid/variant.h"
#include "core/logic/level.h"

#include <QByteArray>
#include <QJsonObject>
#include <QObject>
#include <QString>

#include <functional>
#include <optional>

namespace ninegrid {

enum class ThemeChoice { System, Light, Dark, HighContrastDark, HighContrastLight };

enum class Accent { Blue, Teal, Purple, Amber, Graphite };

/// What a host chose at a table, for the next to open with.
struct TableChoice {
    Level level = Level::Easy;
    bool friendly = false;
    Variant variant = Variant::Classic;
    /// It takes effect whenever the table is Friendly.
    bool evenedOut = true;
    int cupRaces = 0;

    bool operator==(const TableChoice&) const = default;
};

/// What the player has chosen, and what the app remembers for them.
struct Settings {
    /// Empty until one is chosen.
    QString playerName;
    ThemeChoice theme = ThemeChoice::System;
    Accent accent = Accent::Blue;
    /// A code such as "de"; empty for the system's language.
    QString language;
    bool highlightHouses = true;
    bool highlightSameDigit = true;
    bool eraseNotes = true;
    bool hideClock = false;
    bool pauseOnFocusLoss = false;
    bool lessMotion = false;
    bool digitFirst = false;

    Level lastLevel = Level::Easy;
    /// Apart, so that practice against bots leaves the family's table as it was.
    TableChoice lastTable;
    TableChoice lastBotTable;
    QString lastAddress;
    bool howToPlayOffered = false;
    /// From QWidget::saveGeometry().
    QByteArray windowGeometry;

    bool expertTools = false;
    bool showWrongDigits = false;
    /// Whether a new game starts with them: as the player last chose.
    bool liveNotes = false;
    /// Until then the game says what a hint costs.
    bool hintUsed = false;
    /// When a table wants a player who is looking elsewhere.
    bool beep = false;
    Variant lastVariant = Variant::Classic;
    bool symmetricGivens = false;

    static DocumentFormat format();
    /// A missing key leaves the default. Nothing if a value makes no sense.
    static std::optional<Settings> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    bool operator==(const Settings&) const = default;
};

/// The current settings, kept in FOLDER/settings.json. Only the values that were edited are written,
/// so two running copies keep each other's changes; each takes up the other's when it next starts.
class SettingsStore : public QObject {
    Q_OBJECT

public:
    SettingsStore(const QString& folder, Disk& disk, QObject* parent = nullptr);
    ~SettingsStore() override;

    const Settings& current() const { return m_current; }
    /// Applies the edit and, if it changed anything, saves and signals. A change that cannot be written
    /// holds all the same, and the Disk tries it again.
    void edit(const std::function<void(Settings&)>& change);

signals:
    void changed(const ninegrid::Settings& now, const ninegrid::Settings& before);

private:
    bool write();

    Disk& m_disk;
    Document m_document;
    Settings m_current;
    /// What this copy last read or wrote.
    Settings m_written;
};

} // namespace ninegrid
