#include "app/render/booklet.h"

#include "app/render/board_painter.h"
#include "app/render/text_fit.h"
#include "app/text/rule_words.h"
#include "app/text/words.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>

namespace ninegrid {
namespace {

/// Where the boards of a page go, each with its caption above it and its rules below.
class PageLayout {
public:
    PageLayout(const QRectF& paper, int boards, qreal rulesHeight = 0)
        : m_millimetre(std::min(paper.width(), paper.height()) / 210), m_rulesHeight(rulesHeight)
    {
        const qreal margin = 15 * m_millimetre;
        m_content = paper.adjusted(margin, margin, -margin, -margin);
        for (int columns = 1; columns <= boards; ++columns) {
            if (boards % columns != 0)
                continue;
            const int rows = boards / columns;
            const qreal side =
                std::min((m_content.width() + gap()) / columns - gap(),
                         (m_content.height() + gap()) / rows - gap() - captionHeight() - rulesHeight);
            if (side > m_side) {
                m_side = side;
                m_columns = columns;
                m_rows = rows;
            }
        }
    }

    QRectF board(int index) const
    {
        const QSizeF slot((m_content.width() + gap()) / m_columns, (m_content.height() + gap()) / m_rows);
        const int row = index / m_columns;
        const int column = index % m_columns;
        return {m_content.left() + column * slot.width() + (slot.width() - gap() - m_side) / 2,
                m_content.top() + row * slot.height() +
                    (slot.height() - gap() - m_side - m_rulesHeight + captionHeight()) / 2,
                m_side, m_side};
    }
    QRectF caption(int index) const
    {
        return {board(index).topLeft() - QPointF(0, captionHeight()),
                QSizeF(m_side, captionHeight() - m_millimetre)};
    }
    QRectF rules(int index) const
    {
        // They may run on to the end of the board's column.
        const qreal column = (m_content.width() + gap()) / m_columns - gap();
        return {board(index).bottomLeft() + QPointF(0, aboveRules()),
                QSizeF((m_side + column) / 2, m_rulesHeight - aboveRules())};
    }
    qreal aboveRules() const { return 2 * m_millimetre; }
    QRectF footer() const { return {m_content.bottomLeft(), QSizeF(m_content.width(), 8 * m_millimetre)}; }

    QFont font(qreal millimetres, QFont::Weight weight) const
    {
        QFont sized = QGuiApplication::font();
        sized.setPixelSize(std::max(1, qRound(millimetres * m_millimetre)));
        sized.setWeight(weight);
        return sized;
    }

private:
    qreal gap() const { return 7 * m_millimetre; }
    qreal captionHeight() const { return 7 * m_millimetre; }

    /// On A4. Other paper, and the preview, are scaled with it.
    qreal m_millimetre;
    qreal m_rulesHeight;
    QRectF m_content;
    qreal m_side = 0;
    int m_columns = 1;
    int m_rows = 1;
};

constexpr int wrappedText = Qt::TextWordWrap | Qt::AlignLeft | Qt::AlignTop;

/// The title too, if the caption has another name in its place.
QString printedRulesOf(const PrintedPuzzle& puzzle)
{
    const RuleWords::Statement statement = RuleWords::statementOf(puzzle.sheet.layout());
    const bool titled = !puzzle.name.isEmpty() && puzzle.name != statement.title;
    // Paper gives no hints, so beside the setter's own rules it does not matter which ones Ninegrid knows.
    QStringList lines{
        Words::facts({titled ? statement.title : QString(), statement.byline}), statement.settersRules,
        statement.settersRules.isEmpty() ? statement.knownRules : RuleWords::of(puzzle.sheet.layout())};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

/// The largest boards that leave room for the rules, and the type for those. Long rules are set smaller.
std::pair<PageLayout, QFont> fitRules(const QPainter& painter, const QRectF& paper, int boards,
                                      const QStringList& rules)
{
    const PageLayout bare(paper, boards);
    const qreal side = bare.board(0).width();
    const auto heightIn = [&](const PageLayout& layout, const QFont& font) {
        const QFontMetricsF metrics(font, painter.device());
        const QRectF column(0, 0, layout.rules(0).width(), 0);
        qreal height = 0;
        for (const QString& text : rules)
            if (!text.isEmpty())
                height = std::max(height, metrics.boundingRect(column, wrappedText, text).height() +
                                              bare.aboveRules());
        return height;
    };
    PageLayout layout = bare;
    QFont font;
    for (int tenths = boards == 1 ? 36 : 28; tenths >= 16; tenths -= 2) {
        font = bare.font(tenths / 10.0, QFont::Normal);
        layout = bare;
        qreal needed = 0;
        for (int step = 0; layout.board(0).width() > 0.62 * side; ++step) {
            const qreal height = step * side / 50;
            layout = PageLayout(paper, boards, height);
            // Measuring is slow, and a smaller board never makes the rules shorter.
            if (needed <= height)
                needed = heightIn(layout, font);
            if (needed <= height)
                return {layout, font};
        }
    }
    return {layout, font};
}

/// Rules that the smallest type cannot fit are reduced further, since nobody could solve without them.
void paintRules(QPainter& painter, const QRectF& area, const QFont& font, const QString& rules)
{
    if (area.isEmpty())
        return;
    const QFontMetricsF metrics(font, painter.device());
    QRectF room({}, area.size());
    const auto fits = [&] {
        const QSizeF needed = metrics.boundingRect(room, wrappedText, rules).size();
        return needed.boundedTo(room.size()) == needed;
    };
    while (!fits())
        room.setSize(room.size() * 1.1);
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(area.width() / room.width(), area.width() / room.width());
    painter.setFont(font);
    painter.drawText(room, wrappedText, rules);
    painter.restore();
}

/// The givens stay bold, so that a solution can be matched to its puzzle.
Sheet solvedSheet(const PrintedPuzzle& puzzle)
{
    return Sheet::withEntries(blankSheet(puzzle.sheet).digits(), puzzle.solution);
}

int pagesFor(const Booklet& booklet, int perPage)
{
    return (static_cast<int>(booklet.puzzles.size()) + perPage - 1) / perPage;
}

/// The name on the left and the level on the right. A long name makes the type smaller, then takes the
/// level's room, and only then is cut short.
void paintCaption(QPainter& painter, const QRectF& area, QFont font, const QString& name,
                  const QString& level)
{
    font.setWeight(QFont::Bold);
    const QString both = name + u' ' + level;
    const int room = qRound(area.width());
    font = shrunkToFit(font, both, room, std::max(1, font.pixelSize() * 3 / 5));
    painter.setFont(font);
    painter.drawText(area, Qt::AlignLeft | Qt::AlignBottom,
                     painter.fontMetrics().elidedText(name, Qt::ElideRight, room));
    if (QFontMetricsF(font).horizontalAdvance(both) > room)
        return;
    font.setWeight(QFont::Normal);
    painter.setFont(font);
    painter.drawText(area, Qt::AlignRight | Qt::AlignBottom, level);
}

} // namespace

Sheet blankSheet(const Sheet& sheet)
{
    return Sheet(sheet.after(moves::Restart{}).digits());
}

Paper paperFor(const QLocale& locale)
{
    constexpr std::array letterCountries{QLocale::UnitedStates, QLocale::Canada,     QLocale::Mexico,
                                         QLocale::Belize,       QLocale::Chile,      QLocale::Colombia,
                                         QLocale::CostaRica,    QLocale::ElSalvador, QLocale::Guatemala,
                                         QLocale::Nicaragua,    QLocale::Panama,     QLocale::Philippines,
                                         QLocale::PuertoRico,   QLocale::Venezuela};
    return std::ranges::count(letterCountries, locale.territory()) > 0 ? Paper::Letter : Paper::A4;
}

QPageSize pageSizeOf(Paper paper)
{
    return QPageSize(paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4);
}

int Booklet::pageCount() const
{
    return pagesFor(*this, static_cast<int>(perPage)) +
           (withSolutions ? pagesFor(*this, solutionsPerPage) : 0);
}

void Booklet::paintPage(QPainter& painter, const QRectF& area, int page, Medium medium) const
{
    const Theme& theme = Theme::print();
    const int puzzlePages = pagesFor(*this, static_cast<int>(perPage));
    const bool solutions = page >= puzzlePages;
    const int boards = solutions ? solutionsPerPage : static_cast<int>(perPage);
    const int first = (solutions ? page - puzzlePages : page) * boards;
    QStringList rules;
    for (int index = first; index < first + boards && index < std::ssize(puzzles); ++index)
        rules << (solutions ? QString() : printedRulesOf(puzzles[index]));
    const auto [layout, rulesFont] = fitRules(painter, area, boards, rules);
    painter.save();
    painter.setPen(theme.ink);
    for (int slot = 0; slot < rules.size(); ++slot) {
        const PrintedPuzzle& puzzle = puzzles[first + slot];
        paintBoard(painter, layout.board(slot),
                   {.sheet = solutions ? solvedSheet(puzzle) : puzzle.sheet,
                    .veiled = puzzle.underWay && medium == Medium::Screen},
                   theme);
        const int number = puzzle.number.value_or(first + slot + 1);
        //: Captions on paper; %1 is the puzzle's number.
        QString name = (solutions ? tr("Solution %1") : tr("Puzzle %1")).arg(number);
        const QString own =
            puzzle.name.isEmpty() ? RuleWords::statementOf(puzzle.sheet.layout()).title : puzzle.name;
        if (!own.isEmpty())
            //: A caption on paper; %1 is the puzzle's name.
            name = solutions ? tr("Solution: %1").arg(own) : own;
        paintCaption(painter, layout.caption(slot), layout.font(solutions ? 3 : 4, QFont::Normal), name,
                     solutions ? QString() : Words::level(puzzle.level, puzzle.sheet.layout()));
        paintRules(painter, layout.rules(slot), rulesFont, rules[slot]);
    }
    painter.setPen(theme.quietInk);
    painter.setFont(layout.font(2.8, QFont::Normal));
    painter.drawText(layout.footer(), Qt::AlignHCenter | Qt::AlignBottom,
                     QStringLiteral("Ninegrid · %1 / %2").arg(page + 1).arg(pageCount()));
    painter.restore();
}

bool Booklet::print(QPagedPaintDevice& device, const std::function<void()>& pageDone) const
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    for (int page = 0; page < pageCount(); ++page) {
        if (page > 0 && !device.newPage())
            return false;
        paintPage(painter, QRectF(0, 0, device.width(), device.height()), page);
        if (pageDone)
            pageDone();
    }
    return painter.end();
}

QByteArray Booklet::pdf(const std::function<void()>& pageDone) const
{
    QBuffer buffer;
    QPdfWriter writer(&buffer);
    writer.setTitle(QStringLiteral("Sudoku"));
    writer.setCreator(QStringLiteral("Ninegrid " NINEGRID_VERSION));
    writer.setResolution(600);
    writer.setPageLayout(QPageLayout(pageSizeOf(paper), QPageLayout::Portrait, QMarginsF()));
    return buffer.open(QIODevice::WriteOnly) && print(writer, pageDone) ? buffer.data() : QByteArray();
}

} // namespace ninegrid
