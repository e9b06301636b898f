#include "app/exchange/read/packed_json.h"

#include <QJsonDocument>

#include <algorithm>

namespace ninegrid {

int statedSide(const wire::Json& size)
{
    return size.present() ? size.number(1, 1000) : 9;
}

std::optional<ReadError> unknownRule(const QJsonObject& object, std::initializer_list<QStringView> known)
{
    for (auto field = object.begin(); field != object.end(); ++field) {
        // As values, because newer Qt finds an empty array equal to anything that is no array.
        const bool unused =
            QJsonArray{QJsonValue(), false, QJsonArray(), QJsonObject(), QString()}.contains(*field);
        if (!unused && std::ranges::find(known, QStringView(field.key())) == known.end())
            return rulesNamed(field.key());
    }
    return std::nullopt;
}

GridReading gridOfJson(const QByteArray& bytes, GridReading (*read)(const wire::Json&, const QJsonObject&))
{
    return wire::tryReading(
               bytes,
               [&](const wire::Json& json) { return read(json, QJsonDocument::fromJson(bytes).object()); })
        .value_or(ReadError(unreadable::PackedLink{}));
}

} // namespace ninegrid
