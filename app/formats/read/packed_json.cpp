#include "app/formats/read/packed_json.h"

#include "app/formats/read/layout_parts.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

namespace ninegrid {
namespace {

class Base64Bits {
public:
    explicit Base64Bits(QStringView text) : m_rest(text) {}

    /// A character gives its highest bit first, and a number takes its lowest first.
    std::optional<unsigned> take(int width)
    {
        unsigned number = 0;
        for (int bit = 0; bit < width; ++bit) {
            if (m_bitsLeft == 0 && !takeCharacter())
                return std::nullopt;
            number |= (m_bits >> --m_bitsLeft & 1U) << bit;
        }
        return number;
    }

private:
    bool takeCharacter()
    {
        // The last two are what escaping a link can make of '+' and '/'.
        constexpr QStringView alphabet =
            u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/ -";
        const qsizetype value = m_rest.isEmpty() ? -1 : alphabet.indexOf(m_rest.front());
        if (value < 0)
            return false;
        m_rest = m_rest.sliced(1);
        m_bits = static_cast<unsigned>(value < 64 ? value : value - 2);
        m_bitsLeft = 6;
        return true;
    }

    QStringView m_rest;
    unsigned m_bits = 0;
    int m_bitsLeft = 0;
};

/// A stretch of the text that is already unpacked.
struct Phrase {
    qsizetype start = 0;
    qsizetype size = 0;
};

} // namespace

Result<QString, ReadError> unpackedLzString(QStringView packed)
{
    enum Code : unsigned { NarrowCharacter, WideCharacter, End, FirstPhrase };
    Base64Bits bits(packed);
    QString text;
    std::vector<Phrase> phrases(FirstPhrase);
    Phrase last;
    while (const auto code = bits.take(static_cast<int>(std::bit_width(phrases.size())))) {
        if (*code == End)
            return text;
        const qsizetype start = text.size();
        // Each step also defines the last phrase with one more character, and may use that at once.
        const Phrase grown{last.start, last.size + 1};
        if (*code < End) {
            const auto character = bits.take(*code == NarrowCharacter ? 8 : 16);
            if (!character)
                break;
            text += QChar(*character);
            phrases.push_back({start, 1});
        } else if (*code < phrases.size() || (*code == phrases.size() && start > 0)) {
            const Phrase phrase = *code < phrases.size() ? phrases[*code] : grown;
            for (qsizetype at = 0; at < phrase.size; ++at)
                text += text.at(phrase.start + at);
        } else {
            break;
        }
        if (text.size() > largestLinkData)
            return ReadError(unreadable::LinkTooLarge{});
        if (start > 0)
            phrases.push_back(grown);
        last = {start, text.size() - start};
    }
    return ReadError(unreadable::PackedLink{});
}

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

Grid settersSolution(const QJsonValue& digits, const Layout& layout)
{
    QStringList cells =
        digits.isArray()
            ? digits.toVariant().toStringList()
            : digits.toString().simplified().remove(u' ').remove(u',').split(QString(), Qt::SkipEmptyParts);
    Grid solution(layout);
    if (cells.size() == layout.cells().size())
        for (const Cell cell : layout.cells())
            if (const int digit = cells.takeFirst().toInt(); digit <= layout.size())
                solution.set(cell, Digit::checked(digit));
    return solution;
}

std::optional<ReadError> addCage(LayoutPlan& plan, CellSet cells, const QJsonValue& sum)
{
    // Some write a sum as text, and others as a number.
    const QString text = sum.toVariant().toString();
    bool isNumber = false;
    if (const int number = text.toInt(&isNumber); isNumber)
        plan.clues.push_back(Clue::cage(cells, number));
    else if (text.isEmpty() && cells.size() == plan.size)
        plan.extraHouses.push_back(cells);
    else
        return unreadable::CageWithoutSum{cells.first()};
    return std::nullopt;
}

GridReading settersGrid(const SavedGrid& grid, const LayoutPlan& plan, const RuleSigns& signs)
{
    using Kind = LayoutError::Kind;
    GridReading ruled = withRules(grid, plan);
    if (ruled) {
        const QString digits = QString::fromStdString(signs.solution.toString());
        return ruled->withRuleSigns(
            {signs.hasWordsOrDrawing, settersSolution(digits, ruled->givens().layout())});
    }
    const Kind kind = std::get<LayoutError>(ruled.error()).kind;
    if (kind == Kind::RegionInPieces)
        return rulesNamed(u"scatteredregions");
    if (kind != Kind::TooManyHouses && (signs.hasWordsOrDrawing || !signs.solution.filled().empty()))
        return ReadError(unreadable::UnreadRule::Contradicts);
    return ruled;
}

GridReading gridOfJson(const QByteArray& bytes, GridReading (*read)(const wire::Json&, const QJsonObject&))
{
    return wire::tryReading(bytes, [&](const wire::Json& json) { return read(json, json.object()); })
        .value_or(ReadError(unreadable::PackedLink{}));
}

} // namespace ninegrid
