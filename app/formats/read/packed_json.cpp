#include "app/formats/read/packed_json.h"

#include <algorithm>

namespace ninegrid {

int statedSide(const wire::Json& size)
{
    return size.present() ? size.number(1, 1000) : 9;
}

bool isInUse(const QJsonValue& value)
{
    // As values, because newer Qt finds an empty array equal to anything that is no array.
    return !value.isUndefined() &&
           !QJsonArray{QJsonValue(), false, QJsonArray(), QJsonObject(), QString()}.contains(value);
}

QStringList unknownKeys(const QJsonObject& object, std::initializer_list<QStringView> known)
{
    QStringList keys;
    for (auto field = object.begin(); field != object.end(); ++field)
        if (std::ranges::find(known, QStringView(field.key())) == known.end() && isInUse(*field))
            keys << field.key();
    return keys;
}

QString textIn(const QJsonValue& value)
{
    return value.toVariant().toString();
}

GridReading gridOfJson(const QByteArray& bytes, GridReading (*read)(const wire::Json&, const QJsonObject&))
{
    return wire::tryReading(bytes, [&](const wire::Json& json) { return read(json, json.object()); })
        .value_or(ReadError(unreadable::PackedLink{}));
}

} // namespace ninegrid
