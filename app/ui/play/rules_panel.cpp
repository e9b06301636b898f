#include "app/ui/play/rules_panel.h"

#include "app/render/theme.h"

#include <QScroller>

namespace ninegrid {

RulesPanel::RulesPanel(QWidget* parent) : QTextEdit(parent)
{
    setAccessibleName(tr("Rules of this puzzle"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(2);
    setContextMenuPolicy(Qt::NoContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // A click leaves the keyboard on the board.
    setFocusPolicy(Qt::TabFocus);
    QScroller::grabGesture(viewport());
    hide();
}

void RulesPanel::present(const RuleWords::Statement& statement)
{
    if (std::exchange(m_statement, statement) != statement)
        write();
}

void RulesPanel::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        write();
}

void RulesPanel::write()
{
    clear();
    QTextCursor cursor(document());
    const auto add = [&](const QString& text, const QColor& ink, qreal gap, bool isTitle = false) {
        if (text.isEmpty())
            return;
        QTextCharFormat type;
        type.setForeground(ink);
        type.setFontWeight(isTitle ? QFont::Bold : QFont::Normal);
        type.setProperty(QTextFormat::FontSizeAdjustment, isTitle ? 1 : 0);
        QTextBlockFormat paragraph;
        paragraph.setTopMargin(gap * fontMetrics().height());
        if (!cursor.atStart())
            cursor.insertBlock(paragraph);
        cursor.insertText(QString(text).replace(u'\n', QChar::LineSeparator), type);
    };
    const Theme& theme = Theme::current();
    add(m_statement.title, theme.ink, 0, true);
    add(m_statement.byline, theme.quietInk, 0);
    add(m_statement.settersRules, theme.ink, 0.4);
    add(m_statement.knownRules, theme.quietInk, 0.4);
    moveCursor(QTextCursor::Start);
    // Without a caret to move, a screen reader gets only the first line of the text.
    setAccessibleDescription(toPlainText());
}

} // namespace ninegrid
