#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QString>

#include <array>
#include <chrono>
#include <exception>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace ninegrid::wire {

/// Thrown by Json and the readers built on it, and caught by tryReading().
struct Malformed : std::exception {
    explicit Malformed(const char* name) : field(name) {}
    const char* field;
};

/// The names of an enum's values, in the order of their declaration.
template <typename Enum, std::size_t count>
struct Ids {
    std::array<const char*, count> names;

    QString operator()(Enum value) const { return names[static_cast<std::size_t>(value)]; }
    std::optional<Enum> find(const QString& name) const
    {
        for (std::size_t index = 0; index < count; ++index)
            if (name == QLatin1String(names[index]))
                return static_cast<Enum>(index);
        return std::nullopt;
    }
};

/// Reads untrusted JSON, from the network or a file. Where QJsonValue would answer 0 or "" for a value that
/// is missing, of another type or out of range, this throws Malformed. Fields that nobody asks for are
/// ignored.
class Json {
public:
    static constexpr int unbounded = std::numeric_limits<int>::max();

    explicit Json(QJsonValue value) : Json(std::move(value), "") {}
    /// The bytes must be an object, nested no deeper than 16 levels.
    static Json parse(const QByteArray& bytes);

    Json operator[](const char* key) const;
    /// False for a missing field and for null.
    bool present() const { return !m_value.isUndefined() && !m_value.isNull(); }
    void require(bool holds) const;
    /// The value, which must be there.
    template <typename Optional>
    auto required(Optional value) const
    {
        require(static_cast<bool>(value));
        return std::move(*value);
    }

    /// For a reader that must look at every key. Empty if it is no object.
    QJsonObject object() const { return m_value.toObject(); }
    bool boolean() const;
    int number(int least, int most) const { return static_cast<int>(wideNumber(least, most)); }
    qint64 wideNumber(qint64 least, qint64 most) const;
    double fraction(double least, double most) const;
    /// A moment or a duration, from 0 to more than thirty years.
    std::chrono::milliseconds time() const;
    std::optional<std::chrono::milliseconds> optionalTime() const
    {
        return present() ? std::optional(time()) : std::nullopt;
    }
    /// A time of day, in milliseconds since 1970.
    std::chrono::milliseconds wallTime() const;
    /// For a field that a writer leaves out while it is false or 0.
    bool flag() const { return present() && boolean(); }
    int count(int most) const { return present() ? number(0, most) : 0; }
    /// Without a bound, the size of the file is the limit.
    QString text(int longest = unbounded) const;
    std::vector<Json> list(int fewest = 0, int most = unbounded) const;
    /// Empty if the field is missing.
    std::vector<Json> optionalList(int most) const { return present() ? list(0, most) : std::vector<Json>(); }

    template <typename Enum, std::size_t count>
    Enum id(const Ids<Enum, count>& ids) const
    {
        const std::optional<Enum> value = ids.find(m_value.toString());
        require(value.has_value());
        return *value;
    }

private:
    Json(QJsonValue value, const char* name) : m_value(std::move(value)), m_name(name) {}

    QJsonValue m_value;
    const char* m_name;
};

inline QJsonValue toJson(std::chrono::milliseconds time)
{
    return static_cast<qint64>(time.count());
}

/// Null if there is none.
inline QJsonValue toJson(std::optional<std::chrono::milliseconds> time)
{
    return time ? toJson(*time) : QJsonValue();
}

/// Leaves out a field that is false, 0, empty or null. Its reader takes a missing one for that.
void putUnlessEmpty(QJsonObject& object, const char* key, const QJsonValue& value);

/// On one line, with no line feed.
QByteArray compact(const QJsonObject& object);

/// What the reader makes of the JSON, or nothing if that is malformed.
template <typename Reader>
auto tryReading(const Json& json, Reader read) -> std::optional<decltype(read(json))>
{
    try {
        return read(json);
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

template <typename Reader>
auto tryReading(const QJsonObject& object, Reader read)
{
    return tryReading(Json(object), read);
}

template <typename Reader>
auto tryReading(const QByteArray& bytes, Reader read) -> std::optional<decltype(read(Json::parse(bytes)))>
{
    try {
        return read(Json::parse(bytes));
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

} // namespace ninegrid::wire
