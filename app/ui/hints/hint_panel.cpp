#include "app/ui/hints/hint_panel.h"

#include "app/render/theme.h"
#include "app/ui/hints/slide_text.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "core/base/match.h"
#include "core/logic/earned_notes.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

#include <utility>

namespace ninegrid {
namespace {

/// How the words lie in a panel of some width.
struct PanelShape {
    PanelShape(int width, bool underBoard)
        : low(underBoard),
          margins((low ? QMargins(10, 4, 4, 4) : QMargins(12, 10, 8, 8)) * zoom()),
          percent(low || width < 280 ? 90 : 100),
          spacing(low ? SlideText::Spacing::Compact : SlideText::Spacing::Roomy)
    {
    }

    bool low;
    QMargins margins;
    /// The size of the type, against the application's.
    int percent;
    SlideText::Spacing spacing;
};

constexpr int panelGap = 4;
constexpr int smallestPercent = 80;

} // namespace

HintPanel::HintPanel(QWidget* parent)
    : QWidget(parent),
      m_layout(new QBoxLayout(QBoxLayout::TopToBottom, this)),
      m_buttons(new QGridLayout),
      m_words(new SlideText),
      m_close(Button::iconOnly(Icon::Close, tr("Close the hint"))),
      m_back(Button::iconOnly(Icon::Back, tr("Previous step"))),
      //: A button: go back to the last position without a wrong digit.
      m_rewind(new Button(tr("Rewind"))),
      //: A button: take what a step rules out from the notes. It has room for about nine letters.
      m_apply(new Button(tr("Apply"))),
      m_next(new Button({}, std::nullopt, Button::Kind::Primary))
{
    setAccessibleName(tr("Hint"));
    m_words->setAccessibleName(tr("Hint"));
    m_rewind->setToolTip(tr("Go back to the last position in which every digit was right"));
    m_apply->setToolTip(withKey(tr("Make this step in my notes"), Qt::Key_A));
    auto* apply = new QAction(this);
    apply->setShortcut(Qt::Key_A);
    apply->setAutoRepeat(false);
    addAction(apply);

    m_buttons->setSpacing(panelGap);
    for (Button* button : {m_rewind, m_apply, m_next})
        button->setMinimumWidth(touchTarget);
    m_layout->setSizeConstraint(QLayout::SetNoConstraint);
    m_layout->setSpacing(panelGap);
    m_layout->addWidget(m_words, 1);
    m_layout->addLayout(m_buttons);
    arrangeButtons();
    hide();

    connect(m_close, &Button::clicked, this, &HintPanel::dismiss);
    connect(m_next, &Button::clicked, this, &HintPanel::advance);
    connect(m_apply, &Button::clicked, this, &HintPanel::applyStep);
    connect(apply, &QAction::triggered, this, &HintPanel::applyStep);
    connect(m_back, &Button::clicked, this, [this] {
        std::get<HintWalk>(m_state).goBack();
        presentSlide();
    });
    connect(m_rewind, &Button::clicked, this, [this] {
        dismiss();
        emit rewindRequested();
    });
    connect(m_words, &SlideText::cellPointedAt, this, &HintPanel::showOverlay);
    connect(m_words, &SlideText::cellChosen, this, &HintPanel::selectionRequested);
    connect(m_words, &SlideText::ruleChosen, this, [this] {
        if (const Slide* slide = shown())
            emit lessonRequested(*slide->technique);
    });
}

void HintPanel::press(const HintQuestion& question)
{
    turnToBoardOf(question);
    if (auto* searching = std::get_if<Searching>(&m_state))
        ++searching->furtherPresses;
    else if (shown())
        advance();
    else
        search();
}

void HintPanel::explain(const HintQuestion& question, const Deduction& step, const Candidates& position)
{
    turnToBoardOf(question);
    m_state = HintWalk(step, position, question.notes);
    presentSlide();
}

void HintPanel::countHelp(const HintQuestion& question, Timeline::Event help)
{
    turnToBoardOf(question);
    if (!std::exchange(m_counted, true))
        emit hintCounted(help);
}

void HintPanel::turnToBoardOf(const HintQuestion& question)
{
    if (question.board != m_question.board) {
        dismiss();
        m_counted = false;
    }
    m_question = question;
}

void HintPanel::followNotes(const CellNotes& notes)
{
    if (std::exchange(m_question.notes, notes) == notes)
        return;
    const auto* walk = std::get_if<HintWalk>(&m_state);
    if (walk && walk->hint() && std::holds_alternative<MissingNote>(*walk->hint()))
        dismiss();
    else if (walk)
        refresh();
    else if (std::holds_alternative<Searching>(m_state))
        search();
}

void HintPanel::applyStep()
{
    const auto* walk = std::get_if<HintWalk>(&m_state);
    if (!walk || !walk->canStrike(m_question.notes))
        return;
    const std::optional<std::size_t> step = walk->slide().step;
    emit notesRequested(walk->strike(m_question.notes));
    while (shown() && shown()->step == step)
        advance();
}

QString HintPanel::text() const
{
    const Slide* slide = shown();
    if (!slide)
        return {};
    QStringList lines{slide->title, slide->conclusion, slide->text};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

const Slide* HintPanel::shown() const
{
    const auto* walk = std::get_if<HintWalk>(&m_state);
    return walk ? &walk->slide() : nullptr;
}

void HintPanel::search()
{
    m_state = Searching{};
    m_search.run(
        [question = m_question]() -> std::optional<HintWalk> {
            const Candidates position = knownFrom(question.board, question.notes);
            if (std::optional<AnyHint> hint = findHint(position, question.solution, question.entryOrder))
                return HintWalk(std::move(*hint), position, question.notes);
            return std::nullopt;
        },
        [this](const std::optional<HintWalk>& found) { receive(found); });
}

void HintPanel::receive(const std::optional<HintWalk>& found)
{
    const auto* searching = std::get_if<Searching>(&m_state);
    if (!searching)
        return;
    if (!found) {
        dismiss();
        return;
    }
    // The owner may dismiss the hint in answer to any signal, so the state is checked after each.
    const int furtherPresses = searching->furtherPresses;
    m_state = *found;
    presentSlide();
    countHelp(m_question, Timeline::Event::Hint);
    for (int press = 0; press < furtherPresses && shown(); ++press)
        advance();
}

void HintPanel::presentSlide()
{
    const std::optional<Cell> cell = shown()->cell;
    refresh();
    show();
    showOverlay(std::nullopt);
    if (cell)
        emit selectionRequested(*cell);
    // After the selection, whose move would cut a screen reader short.
    announce(this, text());
}

void HintPanel::advance()
{
    auto& walk = std::get<HintWalk>(m_state);
    if (walk.goOn(m_question.notes)) {
        presentSlide();
        return;
    }
    const std::optional<AnyHint> hint = walk.hint();
    dismiss();
    if (!hint)
        return;
    match(
        *hint, [this](const TakeBack& wrong) { emit takeBackRequested(wrong.entry.cell); },
        [this](const Proof& proof) { emit writeRequested(proof.conclusion()); },
        [this](const Reveal& reveal) { emit writeRequested(reveal.answer); },
        [this](const MissingNote& missing) {
            // The digits stay as they are, but what comes next is another hint.
            m_counted = false;
            emit notesRequested(moves::RestoreNotes{missing.cell});
        });
}

void HintPanel::showOverlay(std::optional<Cell> pointedAt)
{
    if (!shown())
        return;
    Overlay overlay = shown()->overlay;
    overlay.numbered = true;
    overlay.pointedAt = pointedAt;
    emit overlayChanged(overlay);
}

void HintPanel::dismiss()
{
    const bool wasShowing = std::holds_alternative<HintWalk>(std::exchange(m_state, Idle{}));
    hide();
    if (wasShowing)
        emit overlayChanged({});
}

void HintPanel::setUnderBoard(bool under)
{
    if (std::exchange(m_underBoard, under) == under)
        return;
    arrangeButtons();
    refresh();
}

int HintPanel::heightForWidth(int width) const
{
    return shown() ? heightWithType(width, PanelShape(width, m_underBoard).percent) : 0;
}

int HintPanel::heightWithType(int width, int percent) const
{
    const PanelShape shape(width, m_underBoard);
    const QSize buttons = m_buttons->sizeHint();
    const QSize frame = QSize(0, 0).grownBy(shape.margins);
    const int words = SlideText::heightOf(
        *shown(), std::get<HintWalk>(m_state).progress(), shape.spacing, scaledFont(percent / 100.0),
        width - frame.width() - (shape.low ? buttons.width() + panelGap : 0));
    return frame.height() +
           (shape.low ? std::max(words, buttons.height()) : words + panelGap + buttons.height());
}

/// Next keeps the bottom right corner, so that it stays under the pointer as the panel grows and shrinks.
void HintPanel::arrangeButtons()
{
    for (Button* button : {m_close, m_back, m_rewind, m_apply, m_next})
        m_buttons->removeWidget(button);
    m_buttons->setRowStretch(0, m_underBoard ? 1 : 0);
    m_buttons->setColumnStretch(1, m_underBoard ? 0 : 1);
    m_buttons->addWidget(m_close, 2, 0);
    m_buttons->addWidget(m_back, m_underBoard ? 1 : 2, m_underBoard ? 0 : 2);
    for (Button* button : {m_rewind, m_apply})
        m_buttons->addWidget(button, m_underBoard ? 1 : 2, m_underBoard ? 4 : 3);
    m_buttons->addWidget(m_next, 2, 4);
}

void HintPanel::refresh()
{
    const PanelShape shape(width(), m_underBoard);
    m_layout->setDirection(shape.low ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_layout->setContentsMargins(shape.margins);
    const Slide* slide = shown();
    if (!slide)
        return;

    const auto& walk = std::get<HintWalk>(m_state);
    const bool applies = walk.canStrike(m_question.notes);
    const bool goesBack = !walk.isAtStart() && (!shape.low || slide->step);
    if ((m_apply->hasFocus() && !applies) || (m_back->hasFocus() && !goesBack))
        m_next->setFocus();
    m_words->present(*slide, walk.progress(), shape.spacing);
    m_back->setVisible(goesBack);
    m_apply->setVisible(applies);
    m_rewind->setVisible(m_question.canRewind && walk.hint() &&
                         std::holds_alternative<TakeBack>(*walk.hint()));
    m_next->setLabel(walk.nextLabel());
    m_buttons->invalidate();
    fitType();
    emit heightChanged();
}

/// Words that are refused the room they ask for are set a little smaller, and only then scroll.
void HintPanel::fitType()
{
    if (!shown())
        return;
    int percent = PanelShape(width(), m_underBoard).percent;
    const auto fits = [&] { return heightWithType(width(), percent) <= height(); };
    while (percent > smallestPercent && !fits())
        percent -= 5;
    m_words->setFont(scaledFont(percent / 100.0));
    // A bar that has once appeared narrows the words, and so would stay needed.
    m_words->setVerticalScrollBarPolicy(fits() ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
}

void HintPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintPanel(painter, rect(), Theme::current().surface, Theme::current().border);
}

void HintPanel::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        refresh();
    else
        fitType();
}

void HintPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel))
        dismiss();
    else
        QWidget::keyPressEvent(event);
}

} // namespace ninegrid
