#include "app/ui/play/play_area.h"

#include "app/ui/board/board_widget.h"
#include "app/ui/play/action_key.h"
#include "app/ui/play/digit_key.h"
#include "app/ui/play/pad_key.h"
#include "app/ui/play/play_tools.h"
#include "app/ui/play/rules_panel.h"
#include "app/ui/play/status_line.h"
#include "app/ui/play/sum_line.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/notice.h"
#include "core/base/match.h"

#include <QHBoxLayout>
#include <QKeyEvent>

namespace ninegrid {
namespace {

/// An action that is checked while the pen is in its mode.
struct ModeSwitch {
    PlayAction action;
    Pen::Mode mode;
};

constexpr std::array<ModeSwitch, 4> modeSwitches{{{PlayAction::Notes, Pen::Mode::Notes},
                                                  {PlayAction::Tints, Pen::Mode::Tints},
                                                  {PlayAction::Corners, Pen::Mode::Corners},
                                                  {PlayAction::NoteTints, Pen::Mode::NoteTints}}};

/// The cells whose digit or pencil marks the move is meant to change.
CellSet cellsWrittenBy(const Move& move)
{
    return match(
        move, [](const moves::Write& write) { return CellSet{write.cell}; },
        [](const moves::Erase& erase) { return erase.cells; },
        [](const moves::ToggleNote& note) { return note.cells; },
        [](const moves::ToggleCorner& corner) { return corner.cells; },
        [](const auto&) { return CellSet(); });
}

/// A hidden board keeps its lines, but no clue or drawing.
Sheet blankSheetLike(const Sheet& sheet)
{
    LayoutPlan plan = sheet.layout().plan();
    plan.clues.clear();
    plan.setting = {};
    return Sheet(Grid(*Layout::from(std::move(plan))));
}

} // namespace

PlayArea::PlayArea(QWidget* parent)
    : QWidget(parent), m_board(new BoardWidget(this)), m_actions(this), m_status(new StatusLine(this))
{
    // The order of creation is the order of Tab.
    for (const Digit digit : DigitSet::all())
        m_padKeys.push_back(new PadKey(digit, this));
    for (const PlayAction which :
         {PlayAction::Notes, PlayAction::Corners, PlayAction::Erase, PlayAction::Undo, PlayAction::Redo,
          PlayAction::Fill, PlayAction::Tints, PlayAction::Tools, PlayAction::Check, PlayAction::Hint})
        addKey(action(which));
    m_pauseKey = new ActionKey(action(PlayAction::Pause), this);
    m_footnote = makeLabel({}, TextStyle::Quiet);
    m_footnote->setParent(this);
    m_footnote->setAlignment(Qt::AlignCenter);
    m_footnote->setFont(scaledFont(0.85));
    m_sums = new SumLine(this);
    m_notice = new Notice(this);
    m_tools = new PlayTools(m_actions, m_pen, *m_notice, this);
    m_commands = new QWidget(this);
    (new QHBoxLayout(m_commands))->setContentsMargins({});
    commands()->setSpacing(6);

    m_board->leaveRoomForNumbers();
    m_board->setAttribute(Qt::WA_OpaquePaintEvent);
    m_board->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_board);
    connectInput();
    refresh();
}

void PlayArea::connectInput()
{
    connect(m_board, &BoardWidget::selectionRequested, this, &PlayArea::choose);
    connect(m_board, &BoardWidget::activated, this,
            [this] { request(m_pen.click(m_selection, m_view.sheet)); });
    connect(m_board, &BoardWidget::held, this, [this] {
        m_pen.hold();
        request(m_pen.picked() ? m_pen.press(*m_pen.picked(), m_selection) : std::nullopt);
    });
    for (const Digit digit : DigitSet::all())
        connect(m_padKeys[digit.index()], &PadKey::clicked, this, [this, digit] { pressDigit(digit); });

    for (const ModeSwitch& each : modeSwitches) {
        connect(action(each.action), &QAction::triggered, this, [this, each](bool on) {
            m_pen.setMode(on ? each.mode : Pen::Mode::Digits);
            refresh();
        });
        connect(action(each.action), &QAction::toggled, this, [this, each](bool on) {
            //: Read aloud. %1 is a mode, such as "Write notes".
            announce(this, (on ? tr("%1: on") : tr("%1: off")).arg(action(each.action)->text()));
        });
    }
    connect(m_tools, &PlayTools::moveRequested, this, &PlayArea::request);
    connect(m_tools, &PlayTools::changed, this, &PlayArea::refresh);
    connect(m_board, &BoardWidget::doubleClicked, this, &PlayArea::selectSameDigit);
    connect(action(PlayAction::Corners), &QAction::toggled, this, &PlayArea::arrangeLater);
    for (const QAction* shownOrNot : m_actions)
        connect(shownOrNot, &QAction::visibleChanged, this, &PlayArea::arrangeLater);
    connect(action(PlayAction::Erase), &QAction::triggered, this,
            [this] { request(Pen::erase(m_selection.cells())); });
}

void PlayArea::applySettings(const Settings& settings)
{
    m_settings = settings;
    m_pen.setDigitFirst(settings.digitFirst);
    m_pen.setErasing(settings.eraseNotes ? NoteErasing::Automatic : NoteErasing::Manual);
    m_board->setLessMotion(settings.lessMotion);
    refresh();
    arrangeLater();
}

void PlayArea::setAids(Aids aids)
{
    action(PlayAction::Hint)->setVisible(aids != Aids::None);
    for (const PlayAction aid : {PlayAction::Check, PlayAction::Fill, PlayAction::LiveNotes,
                                 PlayAction::Bookmark, PlayAction::ReturnToBookmark, PlayAction::LastSingles,
                                 PlayAction::Steps, PlayAction::RevealCell, PlayAction::GiveUp})
        action(aid)->setVisible(aids == Aids::All);
}

void PlayArea::setFootnote(const QString& text)
{
    if (text == m_footnote->text())
        return;
    m_footnote->setText(text);
    arrangeLater();
}

void PlayArea::setRules(const Layout& layout)
{
    const RuleWords::Statement statement = RuleWords::statementOf(layout);
    if (!m_rules && statement == RuleWords::Statement())
        return;
    if (!m_rules) {
        m_rules = new RulesPanel(this);
        m_rules->lower();
    }
    m_rules->present(statement);
    arrange();
}

void PlayArea::setView(const PlayView& view)
{
    const PlayView before = std::exchange(m_view, view);
    const Layout& layout = view.sheet.layout();
    if (!layout.cells().containsAll(m_selection.cells()))
        m_selection = {};
    if (m_pen.picked() && !layout.digits().contains(*m_pen.picked()))
        m_pen.putBack();
    refresh();
    if (view.stage != before.stage || layout != before.sheet.layout())
        arrange();
    else if (view.stage == PlayView::Stage::Playing)
        rippleCompletedHouses(before.sheet.digits());
    if (view.stage != before.stage || view.sheet.digits() != before.sheet.digits())
        emit positionChanged();
    if (view.sheet.notes() != before.sheet.notes())
        emit notesChanged(view.sheet.notes());
}

void PlayArea::setOverlay(const Overlay& overlay)
{
    // A hint that ends takes its buttons with it, and one of them may have had the focus.
    if (std::exchange(m_overlay, overlay) != Overlay() && overlay == Overlay() && isVisible())
        setFocus();
    refresh();
}

void PlayArea::setSelection(const Selection& selection)
{
    if (std::exchange(m_selection, selection) == selection)
        return;
    m_pen.leaveCell();
    m_notice->withdraw({Notice::Topic::Given});
    refresh();
}

void PlayArea::requestWrite(Candidate entry)
{
    choose(Selection(entry.cell));
    request(m_pen.write(entry));
}

void PlayArea::requestErase(Cell cell)
{
    choose(Selection(cell));
    request(Pen::erase({cell}));
}

void PlayArea::place(Slot slot, QWidget* widget)
{
    m_slots[static_cast<std::size_t>(slot)] = widget;
    widget->setParent(this);
    widget->hide();
    m_notice->raise();
}

void PlayArea::addKey(QAction* action)
{
    m_actionKeys.emplace_back(new ActionKey(action, this))->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
}

QHBoxLayout* PlayArea::commands() const
{
    return static_cast<QHBoxLayout*>(m_commands->layout());
}

void PlayArea::choose(const Selection& selection)
{
    setSelection(selection);
    emit selectionChanged(selection);
}

void PlayArea::pressDigit(Digit digit)
{
    if (!m_tools->takeDigit(digit))
        request(m_pen.press(digit, m_selection));
}

void PlayArea::selectSameDigit()
{
    const Cell cell = m_selection.cursor();
    if (const std::optional<Digit> digit = m_view.sheet.digits()[cell]; digit && !m_pen.picked())
        choose(Selection(cell, m_view.sheet.digits().cellsWith(*digit)));
}

void PlayArea::request(const std::optional<Move>& move)
{
    refresh();
    if (!move || m_view.stage != PlayView::Stage::Playing)
        return;
    const Sheet& sheet = m_view.sheet;
    const CellSet cells = cellsWrittenBy(*move);
    // Where a puzzle is entered there are no notes, and the givens are there to be changed.
    if (takesNotes() && !cells.empty() && sheet.givens().containsAll(cells) && sheet.after(*move) == sheet)
        answerGiven();
    else
        emit moveRequested(*move);
}

void PlayArea::answerGiven()
{
    m_board->flash(m_selection.cells());
    // Whoever needs this answer may also need the offer that it covers.
    m_notice->tell({.id = {Notice::Topic::Given},
                    .text = tr("A bold digit is given, and stays. Select an empty cell to write in."),
                    .step = m_notice->stepOf({Notice::Topic::HelpOffer})});
}

void PlayArea::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel))
        event->setAccepted(cancel(event));
    else if (m_view.stage != PlayView::Stage::Playing || !takeKey(*event))
        QWidget::keyPressEvent(event);
}

bool PlayArea::takeKey(const QKeyEvent& event)
{
    const std::optional<DigitKey> key = readDigitKey(event);
    const std::optional<MarkKey> mark = takesNotes() ? readMarkKey(event) : std::nullopt;
    const bool cycles =
        event.key() == Qt::Key_Space && takesNotes() && m_settings.expertTools && !m_settings.digitFirst;
    if (!key && !mark && !cycles)
        return false;
    const std::optional<Digit> digit = mark ? mark->digit : key ? key->digit : std::nullopt;
    if (event.isAutoRepeat() || (digit && !m_view.sheet.layout().digits().contains(*digit)))
        return true;
    if (cycles) {
        m_pen.nextMode();
        refresh();
    } else if (mark) {
        request(m_pen.moveFor(mark->digit, m_selection, mark->mode));
    } else if (!key->digit) {
        request(Pen::erase(m_selection.cells()));
    } else if (key->asNote && takesNotes()) {
        request(m_pen.moveFor(*key->digit, m_selection, Pen::Mode::Notes));
    } else {
        pressDigit(*key->digit);
    }
    return true;
}

/// Puts away the topmost thing that is in the player's way, if there is one.
bool PlayArea::cancel(QKeyEvent* key)
{
    if (m_notice->closeShown())
        return true;
    if (QObject* hint = shownHelp(); hint && hint->event(key) && key->isAccepted())
        return true;
    if (m_selection.cells().size() > 1)
        choose(Selection(m_selection.cursor()));
    else if (m_pen.picked())
        request(m_pen.press(*m_pen.picked(), m_selection));
    else
        return false;
    return true;
}

void PlayArea::refresh()
{
    m_tools->present(m_view, m_selection.cursor(),
                     m_settings.expertTools ? PlayTools::Offers::Made : PlayTools::Offers::Withheld);
    refreshActions();
    const bool playing = m_view.stage == PlayView::Stage::Playing;
    m_board->setView(boardView());
    if (playsWithCages()) {
        const bool wasSilent = m_sums->text().isEmpty();
        m_sums->present(m_view.sheet.digits(), m_selection.cells());
        if (m_rules && wasSilent != m_sums->text().isEmpty())
            arrangeLater();
    }
    for (const Digit digit : DigitSet::all())
        m_padKeys[digit.index()]->present(m_pen,
                                          playing ? std::optional(m_view.sheet.missing(digit)) : std::nullopt,
                                          m_view.clashes.intersects(m_view.sheet.digits().cellsWith(digit)),
                                          m_tools->filter().digit == digit);
}

bool PlayArea::playsWithCages() const
{
    return m_view.stage == PlayView::Stage::Playing && !m_view.sheet.layout().cages().empty();
}

BoardView PlayArea::boardView() const
{
    if (m_view.stage == PlayView::Stage::Hidden)
        return {.sheet = blankSheetLike(m_view.sheet)};
    BoardView board{
        .sheet = m_view.sheet, .clashes = m_view.clashes, .errors = m_view.errors, .overlay = m_overlay};
    if (m_view.stage != PlayView::Stage::Playing)
        return board;
    board.selection = m_selection;
    // The selection's tints would compete with a hint's.
    if (m_overlay == Overlay()) {
        board.filter = m_tools->filter();
        board.highlightsHouses =
            m_settings.highlightHouses && m_selection.cells().size() == 1 && !board.filter.isOn();
        if (m_settings.highlightSameDigit && !board.filter.isOn())
            board.highlightedDigit =
                m_pen.picked() ? m_pen.picked() : m_view.sheet.digits()[m_selection.cursor()];
    }
    return board;
}

void PlayArea::refreshActions()
{
    const bool playing = m_view.stage == PlayView::Stage::Playing;
    if (!takesNotes())
        for (auto tool = std::ranges::find(m_actions, action(PlayAction::Corners)); tool != m_actions.end();
             ++tool)
            (*tool)->setVisible(false);
    for (const PlayAction which : {PlayAction::Notes, PlayAction::Erase, PlayAction::Fill, PlayAction::Tints,
                                   PlayAction::Check, PlayAction::Hint, PlayAction::Corners,
                                   PlayAction::Steps, PlayAction::RevealCell, PlayAction::GiveUp})
        action(which)->setEnabled(playing);
    action(PlayAction::Undo)->setEnabled((playing || m_view.looksBack) && m_view.canUndo);
    action(PlayAction::Redo)->setEnabled((playing || m_view.looksBack) && m_view.canRedo);
    const Pen::Mode mode = m_pen.makesNotes() ? Pen::Mode::Notes : m_pen.mode();
    for (const ModeSwitch& each : modeSwitches)
        action(each.action)->setChecked(each.mode == mode);
}

void PlayArea::rippleCompletedHouses(const Grid& before)
{
    const Grid& digits = m_view.sheet.digits();
    const CellSet written = digits.differingFrom(before);
    if (written.size() != 1)
        return;
    const CellSet sound = digits.filled() - m_view.clashes;
    CellSet completed;
    for (const House& house : digits.layout().housesOf(written.first()))
        if (sound.containsAll(house.cells()))
            completed |= house.cells();
    if (!completed.empty())
        m_board->ripple(completed, written.first());
}

} // namespace ninegrid
