#include "app/formats/read/published.h"

#include "app/formats/f_puzzles_keys.h"
#include "app/formats/read/packed_json.h"
#include "app/formats/read/rule_names.h"
#include "app/storage/setting_json.h"

#include <QColor>
#include <QRegularExpression>

#include <cmath>

namespace ninegrid {
namespace {

/// From a text or a list. What is no digit of the layout is a cell that the setter leaves open.
Grid settersSolution(const QJsonValue& digits, const Layout& layout)
{
    QStringList cells =
        digits.isArray()
            ? digits.toVariant().toStringList()
            : textIn(digits).simplified().remove(u' ').remove(u',').split(QString(), Qt::SkipEmptyParts);
    Grid solution(layout);
    if (cells.size() == layout.cells().size())
        for (const Cell cell : layout.cells())
            if (const int digit = cells.takeFirst().toInt(); digit <= layout.size())
                solution.set(cell, Digit::checked(digit));
    return solution;
}

bool showsNothing(const Drawing& drawing)
{
    const auto isClear = [](Drawing::Colour colour) { return qAlpha(static_cast<QRgb>(colour)) == 0; };
    return drawing.points.empty() || (isClear(drawing.stroke) && isClear(drawing.fill) &&
                                      (drawing.text.empty() || isClear(drawing.ink)));
}

} // namespace

void Published::addCage(CellSet cells, const QJsonValue& sum)
{
    const QString text = textIn(sum).trimmed();
    bool isNumber = false;
    if (const int number = text.toInt(&isNumber); number != 0)
        m_plan.clues.push_back(Clue::cage(cells, number));
    else if (text.isEmpty() && cells.size() == size())
        m_plan.extraHouses.push_back(cells);
    else
        m_plan.clues.push_back({Rule("distinct"), {cells.begin(), cells.end()}});
    if (!isNumber && !text.isEmpty())
        draw({.kind = Drawing::Kind::Cage,
              .points = centresOfCells(cells),
              .ink = blackInk,
              .text = text.toStdString()});
}

void Published::draw(Drawing drawing)
{
    if (!showsNothing(drawing))
        m_plan.setting.drawings.push_back(std::move(drawing));
}

void Published::addFact(const QString& key, const QJsonValue& value)
{
    if (!isInUse(value))
        return;
    Setting& setting = m_plan.setting;
    const std::string text =
        (value.isArray() ? value.toVariant().toStringList().join(u'\n') : textIn(value)).toStdString();
    const auto flag = std::ranges::find_if(fPuzzlesKeys, [&](const FPuzzlesKey& each) {
        return each.entry == FPuzzlesKey::Entry::Flag && key == QLatin1String(each.key);
    });
    if (key == u"title") {
        setting.title = text;
    } else if (key == u"author") {
        setting.setter = text;
    } else if (key == u"rules") {
        if (setting.rules != text)
            setting.rules += (setting.rules.empty() ? "" : "\n") + text;
    } else if (key == u"solution") {
        if (const Grid solution = settersSolution(value, m_plain); !solution.filled().empty())
            m_solution = solution;
    } else if (textIn(value) == u"false") {
        return;
    } else if (flag != fPuzzlesKeys.end()) {
        m_plan.clues.push_back({flag->rule, {}, flag->usualNumber(size())});
    } else if (RuleNames::of(key)) {
        noteUndrawnRule(key);
    }
}

void Published::addFacts(const QJsonObject& facts)
{
    for (auto fact = facts.begin(); fact != facts.end(); ++fact)
        addFact(fact.key(), *fact);
}

bool Published::addLabel(const QString& text, bool hasCells)
{
    const qsizetype colon = text.indexOf(u':');
    const QString key = text.left(colon).trimmed().toLower();
    const bool isKnown =
        QStringList{"solution", "title", "author", "rules"}.contains(key) || key.startsWith(u"msg");
    if (colon < 0 || (hasCells && !isKnown))
        return false;
    addFact(key, text.sliced(colon + 1).trimmed());
    return true;
}

void Published::noteUndrawnRule(const QString& key)
{
    m_otherRules << key;
    m_hasUndrawnRule = true;
}

GridReading Published::around(const SavedGrid& digits) const
{
    using Kind = LayoutError::Kind;
    std::optional<Setting> setting = checkedSetting(m_plan.setting);
    if (!setting)
        return ReadError(unreadable::SettingTooLarge{});
    // Without the words a player would not know the rule, and without the solution nothing would bear it out.
    if (m_hasUndrawnRule && (setting->rules.empty() || !hasSolution()))
        return ReadError(unreadable::OtherRules{m_otherRules});
    RuleSigns signs{.hasWordsOrDrawing = mayTellRules(*setting) || !m_isAllShown || !m_otherRules.isEmpty(),
                    .otherRules = m_otherRules,
                    .isAllShown = m_isAllShown};
    LayoutPlan plan = m_plan;
    plan.setting = std::move(*setting);
    const Result<Layout, LayoutError> layout = Layout::from(std::move(plan));
    if (layout) {
        if (hasSolution())
            signs.solution = m_solution.under(*layout);
        return SavedGrid(digits.givens().under(*layout), digits.progressOrNone()).withRuleSigns(signs);
    }
    const bool isLimit =
        layout.error().kind == Kind::TooManyHouses || layout.error().kind == Kind::TooManyClues;
    if (!isLimit && (signs.hasWordsOrDrawing || hasSolution()))
        return ReadError(unreadable::UnreadRule::Contradicts);
    return ReadError(layout.error());
}

Drawing::Colour colourIn(const QJsonValue& colour, Drawing::Colour otherwise)
{
    static const QRegularExpression listed(
        QStringLiteral(R"(^rgba?\((\d{1,3}),(\d{1,3}),(\d{1,3})(?:,([\d.]+))?\)$)"));
    static const QRegularExpression hex(
        QStringLiteral("^#?([0-9a-f]{6})([0-9a-f]{2})?$|^#([0-9a-f]{3})([0-9a-f])$"));
    QString name = textIn(colour).toLower().remove(u' ');
    if (const auto parts = listed.match(name); parts.hasMatch()) {
        const double opacity = parts.hasCaptured(4) ? std::min(parts.captured(4).toDouble(), 1.0) : 1.0;
        return Drawing::Colour{qRgba(parts.captured(1).toInt(), parts.captured(2).toInt(),
                                     parts.captured(3).toInt(), roundedMeasure(255 * opacity))};
    }
    // CSS puts the opacity last, and Qt first.
    if (const auto parts = hex.match(name); parts.hasCaptured(1)) {
        name = u'#' + parts.captured(2) + parts.captured(1);
    } else if (parts.hasMatch()) {
        name = QStringLiteral("#");
        for (const QString digits = parts.captured(4) + parts.captured(3); const QChar digit : digits)
            name += QString(2, digit);
    }
    const QColor read = QColor::fromString(name == u"none" ? QStringLiteral("transparent") : name);
    if (!read.isValid())
        return otherwise;
    return read.alpha() == 0 ? Drawing::Colour::None : Drawing::Colour{read.rgba()};
}

int roundedMeasure(double measure)
{
    constexpr int farOff = 1'000'000;
    return std::abs(measure) < farOff ? static_cast<int>(std::lround(measure)) : farOff;
}

int measureIn(const QJsonValue& value, double usual, double unit)
{
    return roundedMeasure(unit * (isInUse(value) ? textIn(value).toDouble() : usual));
}

} // namespace ninegrid
