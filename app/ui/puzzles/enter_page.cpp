#include "app/ui/puzzles/enter_page.h"

#include "app/text/words.h"
#include "app/ui/board/board_widget.h"
#include "app/ui/play/digit_key.h"
#include "app/ui/play/play_area.h"
#include "app/ui/play/status_line.h"
#include "app/ui/puzzles/name_field.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/notice.h"
#include "core/base/match.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace ninegrid {

EnterPage::EnterPage()
    : Page(tr("Enter a puzzle"), Body::Filling),
      m_area(new PlayArea),
      m_guidance(makeLabel({}, TextStyle::Quiet)),
      m_verdict(makeLabel({}, TextStyle::Strong)),
      m_name(new NameField),
      m_play(new Button(tr("Play"), Icon::Play, Button::Kind::Primary))
{
    body()->addWidget(m_area);
    m_area->status()->hide();
    setFocusProxy(m_area);

    for (const PlayAction unused :
         {PlayAction::Notes, PlayAction::Fill, PlayAction::Tints, PlayAction::Check, PlayAction::Hint,
          PlayAction::Pause, PlayAction::RevealCell, PlayAction::GiveUp})
        m_area->action(unused)->setVisible(false);
    QWidget* panel = makeVerdictPanel();
    m_area->place(PlayArea::Slot::Hint, panel);
    panel->show();
    addCommands();
    m_area->board()->installEventFilter(this);

    connect(m_area, &PlayArea::moveRequested, this, &EnterPage::play);
    connect(m_area, &PlayArea::selectionChanged, this,
            [this](const Selection& selection) { m_draft.moveTo(selection.cursor()); });
    for (const auto& [which, step] :
         {std::pair(PlayAction::Undo, &Draft::undo), std::pair(PlayAction::Redo, &Draft::redo)})
        connect(m_area->action(which), &QAction::triggered, this, [this, turn = step] {
            (m_draft.*turn)();
            refresh();
        });
    refresh();
}

EnterPage::Typed EnterPage::typed() const
{
    return {m_draft, m_name->text()};
}

void EnterPage::setTyped(const Typed& typed)
{
    m_draft = typed.draft;
    m_name->setText(typed.name);
    refresh();
}

QWidget* EnterPage::makeVerdictPanel()
{
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins(4, 2, 4, 0);
    column->setSpacing(2);
    column->addWidget(m_verdict);
    column->addWidget(m_guidance);
    column->addStretch();
    return panel;
}

void EnterPage::addCommands()
{
    const auto addKey = [this](Icon icon, const QString& label, const QString& tip, auto act) {
        auto* action = new QAction(themedIcon(icon), label, this);
        action->setToolTip(tip);
        connect(action, &QAction::triggered, this, act);
        m_area->addKey(action);
    };
    //: The labels under the icons have room for about nine letters.
    addKey(Icon::Plus, tr("Insert"), withKey(tr("Insert a blank, and move the rest on"), Qt::Key_Insert),
           [this] { take(TypingKey::Insert); });
    addKey(Icon::Close, tr("Remove"),
           withKey(tr("Remove this cell, and move the rest back"), Qt::SHIFT | Qt::Key_Delete),
           [this] { take(TypingKey::Remove); });
    addKey(Icon::Trash, tr("Clear"), tr("Clear the grid"), [this] { play(moves::Restart{}); });
    footer()->addWidget(m_name, 1);
    footer()->addWidget(m_play);
    connect(m_name, &QLineEdit::returnPressed, this, &EnterPage::finish);
    connect(m_play, &Button::clicked, this, &EnterPage::finish);
}

std::optional<EnterPage::TypingKey> EnterPage::typingKeyOf(const QKeyEvent& event)
{
    if (const std::optional<DigitKey> key = readDigitKey(event))
        return key->digit ? std::nullopt : std::optional(TypingKey::Blank);
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    switch (event.key()) {
    case Qt::Key_Space:
    case Qt::Key_Period:
    case Qt::Key_Comma: return TypingKey::Blank;
    case Qt::Key_Backspace: return TypingKey::Back;
    case Qt::Key_Return:
    case Qt::Key_Enter: return TypingKey::EndRow;
    // With Shift it pastes.
    case Qt::Key_Insert:
        return event.modifiers() == Qt::ShiftModifier ? std::nullopt : std::optional(TypingKey::Insert);
    case Qt::Key_Delete:
        return event.modifiers() == Qt::ShiftModifier ? std::optional(TypingKey::Remove) : std::nullopt;
    default: return std::nullopt;
    }
}

bool EnterPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const std::optional<TypingKey> key = typingKeyOf(*static_cast<QKeyEvent*>(event));
    if (!key)
        return false;
    // Accepting the override keeps Backspace from the Erase action, and brings it here as a key press.
    event->accept();
    if (event->type() == QEvent::KeyPress)
        take(*key);
    return true;
}

void EnterPage::take(TypingKey key)
{
    m_area->notice()->dismiss();
    switch (key) {
    case TypingKey::Blank: m_draft.type(std::nullopt); break;
    case TypingKey::Back: m_draft.backspace(); break;
    case TypingKey::Remove: m_draft.removeCell(); break;
    case TypingKey::Insert:
        if (!m_draft.insertBlank())
            m_area->notice()->tell(Notice::Tone::Info,
                                   tr("There is no room for another blank: a digit would fall off the end."));
        break;
    case TypingKey::EndRow:
        // Before its last row, a grid with one solution may still lack some of its givens.
        if ((m_draft.grid().filled().intersects(House::row(8).cells()) && Puzzle::from(m_draft.grid())) ||
            !m_draft.endRow())
            finish();
        break;
    }
    refresh();
}

void EnterPage::play(const Move& move)
{
    m_area->notice()->dismiss();
    match(
        move, [this](const moves::Write& write) { m_draft.type(write.digit); },
        // A long press asks for a note, which a puzzle cannot have.
        [this](const moves::ToggleNote& note) { m_draft.type(note.digit); },
        [this](const moves::Erase& erase) { m_draft.erase(erase.cells); },
        [this](moves::Restart) { m_draft.clear(); }, [](const auto&) {});
    refresh();
}

void EnterPage::refresh()
{
    const Grid& grid = m_draft.grid();
    m_area->setView({.stage = PlayView::Stage::Playing,
                     .sheet = Sheet(grid),
                     .clashes = clashingCells(grid),
                     .canUndo = m_draft.canUndo(),
                     .canRedo = m_draft.canRedo()});
    m_area->setSelection(Selection(m_draft.cursor()));
    m_judging.run([grid] { return verdictOn(grid); },
                  [this](const Verdict& verdict) { showVerdict(verdict); });
}

void EnterPage::showVerdict(const Verdict& verdict)
{
    const auto isError = [&]<typename Kind>(Kind /*kind*/) {
        return !verdict && std::holds_alternative<Kind>(verdict.error());
    };
    // Too few clues and several solutions are only stages on the way; these two mean a slip.
    const bool slip = isError(Clash{}) || isError(NoSolution{});
    const int clues = m_draft.grid().filled().size();
    const bool atEnd = m_draft.cursor().row() == 8;
    QString text = clues == 0 ? tr("Type the digits row by row.") : tr("%n clue(s) so far", nullptr, clues);
    //: Space and Enter are keys.
    QString guidance = tr("Space or 0 is a blank, and Enter starts the next row.");
    if (verdict) {
        //: %1 is a level, such as Easy.
        text = tr("One solution. Level: %1.").arg(Words::level(*verdict));
        guidance = tr("%n clue(s)", nullptr, clues);
    } else if (slip) {
        text = Words::puzzleError(verdict.error());
        guidance = tr("Missed a blank? Insert puts it in.");
    } else if (atEnd) {
        guidance = Words::puzzleError(verdict.error());
    }
    m_guidance->setText(guidance);
    m_verdict->setForegroundRole(slip ? QPalette::BrightText : QPalette::WindowText);
    m_play->setEnabled(static_cast<bool>(verdict));
    if (text != m_verdict->text() && isVisible() && (verdict || slip))
        announce(this, text);
    m_verdict->setText(text);
}

void EnterPage::finish()
{
    // Judged here too, because Enter may follow the last digit sooner than its verdict does.
    if (const auto puzzle = Puzzle::from(m_draft.grid())) {
        const QString name = m_name->name();
        m_name->clear();
        play(moves::Restart{});
        emit entered(*puzzle, name);
    }
}

} // namespace ninegrid
