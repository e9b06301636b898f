#include "net/codec/json.h"

#include <QJsonDocument>

namespace ninegrid::wire {
namespace {

/// Qt's parser recurses, and allows far more levels than any of our formats needs.
bool nestsTooDeep(const QByteArray& bytes)
{
    constexpr int deepest = 16;
    int depth = 0;
    bool quoted = false;
    for (qsizetype at = 0; at < bytes.size() && depth <= deepest; ++at) {
        const char byte = bytes[at];
        if (byte == '"')
            quoted = !quoted;
        else if (quoted)
            at += byte == '\\' ? 1 : 0;
        else if (byte == '[' || byte == '{')
            ++depth;
        else if (byte == ']' || byte == '}')
            --depth;
    }
    return depth > deepest;
}

} // namespace

Json Json::parse(const QByteArray& bytes)
{
    const QJsonDocument document = nestsTooDeep(bytes) ? QJsonDocument() : QJsonDocument::fromJson(bytes);
    if (!document.isObject())
        throw Malformed("");
    return {document.object(), ""};
}

Json Json::operator[](const char* key) const
{
    require(m_value.isObject());
    return {m_value[QLatin1String(key)], key};
}

void Json::require(bool holds) const
{
    if (!holds)
        throw Malformed(m_name);
}

bool Json::boolean() const
{
    require(m_value.isBool());
    return m_value.toBool();
}

double Json::fraction(double least, double most) const
{
    require(m_value.isDouble() && m_value.toDouble() >= least && m_value.toDouble() <= most);
    return m_value.toDouble();
}

std::chrono::milliseconds Json::time() const
{
    return std::chrono::milliseconds(wideNumber(0, qint64{1} << 40));
}

std::chrono::milliseconds Json::wallTime() const
{
    return std::chrono::milliseconds(wideNumber(0, qint64{1} << 52));
}

QString Json::text(int longest) const
{
    QString string = m_value.toString();
    require(m_value.isString() && string.size() <= longest);
    return string;
}

std::vector<Json> Json::list(int fewest, int most) const
{
    const QJsonArray array = m_value.toArray();
    require(m_value.isArray() && array.size() >= fewest && array.size() <= most);
    std::vector<Json> items;
    items.reserve(array.size());
    for (const auto& item : array)
        items.push_back(Json(item, m_name));
    return items;
}

qint64 Json::wideNumber(qint64 least, qint64 most) const
{
    const qint64 value = m_value.toInteger(least - 1);
    require(value >= least && value <= most);
    return value;
}

void putUnlessEmpty(QJsonObject& object, const char* key, const QJsonValue& value)
{
    if (value.toBool() || value.toDouble() != 0 || !value.toString().isEmpty() || !value.toArray().isEmpty())
        object[QLatin1String(key)] = value;
}

QByteArray compact(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace ninegrid::wire
