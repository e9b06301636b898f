#include "app/ui/puzzles/enter_page.h"

#include "app/ui/board/board_widget.h"
#include "app/ui/play/digit_key.h"
#include "app/ui/play/play_area.h"
#include "app/ui/play/status_line.h"
#include "app/ui/puzzles/draft_menus.h"
#include "app/ui/puzzles/draft_report.h"
#include "app/ui/puzzles/name_field.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/notice.h"
#include "core/base/match.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>

namespace ninegrid {

EnterPage::EnterPage()
    : Page(tr("Enter a puzzle"), Body::Filling),
      m_area(new PlayArea),
      m_input(new DrawingInput(*m_area->board(), m_draft, m_pen)),
      m_menus(new DraftMenus(m_area)),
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
    connectMenus();
    m_area->board()->installEventFilter(this);

    connect(m_area, &PlayArea::moveRequested, this, &EnterPage::play);
    connect(m_area, &PlayArea::selectionChanged, this, [this](const Selection& selection) {
        m_pen.moveTo(selection.cursor());
        if (m_pen.tool() != DraftTool::Digits)
            refresh();
    });
    connect(m_input, &DrawingInput::penUsed, this, [this] {
        m_area->notice()->dismiss();
        refresh();
    });
    connect(m_input, &DrawingInput::finished, this, &EnterPage::finish);
    connect(&m_judge, &DraftJudge::found, this, [this] {
        showReport();
        if (std::exchange(m_toPlay, std::nullopt) == m_draft.sketch() && isVisible())
            finish();
    });
    m_patience.setSingleShot(true);
    m_patience.setInterval(200);
    connect(&m_patience, &QTimer::timeout, this, &EnterPage::showReport);
    for (const auto& [which, step] :
         {std::pair(PlayAction::Undo, &Draft::undo), std::pair(PlayAction::Redo, &Draft::redo)})
        connect(m_area->action(which), &QAction::triggered, this, [this, turn = step] {
            m_area->notice()->dismiss();
            m_pen.lift();
            (m_draft.*turn)();
            refresh();
        });
    refresh();
}

EnterPage::Typed EnterPage::typed() const
{
    return {m_draft, m_pen.tool(), m_name->text()};
}

void EnterPage::setTyped(const Typed& typed)
{
    m_pen.setTool(typed.tool);
    m_draft = typed.draft;
    m_name->setText(typed.name);
    refresh();
}

QWidget* EnterPage::makeVerdictPanel()
{
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(4, 2, 4, 0);
    column->setSpacing(2);
    column->addWidget(m_verdict);
    column->addWidget(m_guidance);
    column->addStretch();
    // A long text would otherwise take the room of the digits that it asks for.
    QScrollArea* scroll = makeScrolling(panel, accessibleName());
    scroll->setFocusPolicy(Qt::NoFocus);
    return scroll;
}

void EnterPage::addCommands()
{
    const auto addKey = [this](Icon icon, const QString& label, const QString& tip, auto act) {
        auto* action = new QAction(themedIcon(icon), label, this);
        action->setToolTip(tip);
        connect(action, &QAction::triggered, this, act);
        m_area->addKey(action);
        connect(action, &QAction::visibleChanged, m_area, &PlayArea::arrangeLater);
        return action;
    };
    //: The labels under the icons have room for about nine letters.
    m_rowActions << addKey(Icon::Plus, tr("Insert"),
                           withKey(tr("Insert a blank, and move the rest on"), Qt::Key_Insert),
                           [this] { take(TypingKey::Insert); });
    m_rowActions << addKey(
        Icon::Close, tr("Remove"),
        withKey(tr("Remove this cell, and move the rest back"), Qt::SHIFT | Qt::Key_Delete),
        [this] { take(TypingKey::Remove); });
    // With these two, the pad can write any sum without a keyboard.
    m_sumActions << addKey(Icon::Zero, tr("Zero"), tr("Write a 0 in the sum"), [this] {
        m_pen.typeSum(0);
        refresh();
    });
    m_sumActions << addKey(Icon::ChevronUp, tr("Add 1"), tr("Raise the sum by 1"), [this] {
        m_pen.raiseSum();
        refresh();
    });
    addKey(Icon::Trash, tr("Clear"), tr("Clear the grid"), [this] { play(moves::Restart{}); });
    m_area->addKey(m_menus->sizeAction());
    m_area->addKey(m_menus->toolAction());
    footer()->addWidget(m_name, 1);
    footer()->addWidget(m_play);
    connect(m_name, &QLineEdit::returnPressed, this, &EnterPage::finish);
    connect(m_play, &Button::clicked, this, &EnterPage::finish);
}

void EnterPage::connectMenus()
{
    connect(m_menus, &DraftMenus::sizeChosen, this, [this](int size) {
        m_area->notice()->dismiss();
        m_pen.lift();
        if (!m_draft.resize(size))
            m_area->notice()->tell(Notice::Tone::Info,
                                   tr("What does not fit this size was left out. Undo brings it back."));
        m_area->setFocus();
        refresh();
    });
    connect(m_menus, &DraftMenus::toolChosen, this, [this](DraftTool tool) {
        m_pen.setTool(tool);
        // Givens are typed from the top, wherever the last clue was drawn.
        if (tool == DraftTool::Digits && m_draft.sketch().filled().empty())
            m_draft.moveTo(Cell());
        m_area->setFocus();
        refresh();
        announce(this, DraftReport::howToUse(tool, DrawingInput::Device::Keyboard));
    });
    connect(m_menus, &DraftMenus::diagonalsChosen, this, [this](bool diagonals) {
        m_pen.lift();
        Sketch next = m_draft.sketch();
        next.setDiagonals(diagonals);
        m_draft.change(next);
        m_area->setFocus();
        refresh();
        announce(this,
                 diagonals ? tr("Each diagonal holds every digit once.") : tr("The diagonals have no rule."));
    });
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
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) ||
        m_pen.tool() != DraftTool::Digits)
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
        if ((m_draft.sketch().filled().intersects(House::row(m_draft.sketch().size() - 1).cells()) &&
             puzzle()) ||
            !m_draft.endRow())
            finish();
        break;
    }
    refresh();
}

void EnterPage::play(const Move& move)
{
    m_area->notice()->dismiss();
    const bool typing = m_pen.tool() == DraftTool::Digits;
    const auto write = [&](Digit digit) { typing ? m_draft.type(digit) : m_pen.typeSum(digit.value()); };
    match(
        move, [&](const moves::Write& entry) { write(entry.digit); },
        // A long press or several cells ask for a note, which a puzzle cannot have.
        [&](const moves::ToggleNote& note) { write(note.digit); },
        [&](const moves::Erase& erase) {
            typing ? m_draft.erase(erase.cells) : m_pen.erase({m_draft.cursor()});
        },
        [this](moves::Restart) {
            m_pen.lift();
            m_draft.clear(m_draft.sketch().size());
        },
        [](const auto&) {});
    refresh();
}

void EnterPage::refresh()
{
    const Sketch& sketch = m_draft.sketch();
    const DraftTool tool = m_pen.tool();
    const Grid picture =
        sketch.picture(tool == DraftTool::Regions ? Sketch::Blank::Open : Sketch::Blank::Boxes);
    const bool midClue = m_pen.awaitsDigit() || (m_pen.drawsLines() && !m_pen.stroke().empty());
    m_area->setView({.stage = PlayView::Stage::Playing,
                     .sheet = Sheet(picture),
                     .clashes = midClue ? CellSet() : clashingCells(picture),
                     .canUndo = m_draft.canUndo(),
                     .canRedo = m_draft.canRedo()});
    m_area->setSelection(Selection(m_draft.cursor(), m_pen.stroke()));
    m_menus->present(sketch, tool);
    for (QAction* action : m_rowActions) {
        action->setVisible(tool != DraftTool::Cages);
        action->setEnabled(tool == DraftTool::Digits);
    }
    for (QAction* action : m_sumActions)
        action->setVisible(tool == DraftTool::Cages);

    m_judge.judge(sketch);
    if (!m_judge.isChecking())
        showReport();
    else if (!m_patience.isActive())
        m_patience.start();
}

void EnterPage::showReport()
{
    m_patience.stop();
    const DraftReport report = DraftReport::on(m_draft, m_pen, m_judge, m_input->device());
    const bool drawing = m_pen.tool() != DraftTool::Digits;
    m_area->setOverlay({.contrast = report.cells, .numbered = report.namesCells || drawing});
    m_guidance->setText(report.guidance);
    m_verdict->setForegroundRole(report.tone == DraftReport::Tone::Mistake ? QPalette::BrightText
                                                                           : QPalette::WindowText);
    m_play->setEnabled(m_judge.finding() && *m_judge.finding());
    if (report.headline != m_verdict->text() && isVisible() &&
        (drawing || report.tone != DraftReport::Tone::Calm))
        announce(this, report.headline);
    m_verdict->setText(report.headline);
}

std::optional<Puzzle> EnterPage::puzzle() const
{
    if (const std::optional<DraftJudge::Finding>& finding = m_judge.finding();
        finding && *finding && (*finding)->puzzle.givens() == m_draft.sketch().grid())
        return (*finding)->puzzle;
    // Enter may follow the last digit sooner than its check does, and a classic grid takes no time.
    if (const std::optional<Grid> grid = m_draft.sketch().grid(); grid && grid->layout().isClassic())
        if (const auto classic = Puzzle::from(*grid))
            return *classic;
    return std::nullopt;
}

void EnterPage::finish()
{
    const std::optional<Puzzle> finished = puzzle();
    if (!finished) {
        m_judge.judge(m_draft.sketch());
        if (m_judge.isChecking())
            m_toPlay = m_draft.sketch();
        return;
    }
    const QString name = m_name->name();
    m_name->clear();
    m_pen.setTool(DraftTool::Digits);
    m_draft.clear(Layout().size());
    refresh();
    emit entered(*finished, name);
}

} // namespace ninegrid
