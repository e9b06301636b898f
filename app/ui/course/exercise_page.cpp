#include "app/ui/course/exercise_page.h"

#include "app/text/places.h"
#include "app/ui/board/board_widget.h"
#include "app/ui/hints/slide_text.h"
#include "app/ui/play/digit_key.h"
#include "app/ui/play/pad_key.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/card.h"
#include "app/ui/widgets/labels.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QShortcut>
#include <QTimer>

namespace ninegrid {

ExercisePage::ExercisePage(Lesson lesson, ExercisePurpose purpose, CourseProgress& progress,
                           const Settings& settings, Rng rng)
    : Page({}, Body::Filling),
      m_progress(progress),
      m_lesson(lesson),
      m_purpose(progress.isDone(lesson) ? ExercisePurpose::Practice : purpose),
      m_rng(rng),
      m_drill(makeDrill()),
      m_tally(makeLabel({}, TextStyle::Quiet)),
      m_content(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_board(new BoardWidget),
      m_panel(new QWidget),
      m_pad(new QGridLayout),
      m_words(new SlideText),
      m_buttons(new QGridLayout),
      m_hint(new Button({})),
      m_puzzle(new Button(tr("Start a game"))),
      m_next(new Button({}))
{
    setTitle(m_purpose == ExercisePurpose::Course ? tr("Exercises") : tr("Practice"));
    m_pen.setDigitFirst(settings.digitFirst);
    m_board->leaveRoomForNumbers();
    m_board->setLessMotion(settings.lessMotion);
    m_words->setAccessibleName(tr("Exercise"));
    m_puzzle->setToolTip(
        tr("Leave the course for a timed puzzle that needs this technique; your game is kept"));
    layOutParts();
    m_puzzle->setVisible(std::holds_alternative<Technique>(lesson));
    connectInput();
    ask();
}

void ExercisePage::layOutParts()
{
    m_tally->setWordWrap(false);
    header()->addWidget(m_tally);
    m_board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_content->addWidget(m_board, 1);
    m_content->addWidget(m_panel);
    body()->addLayout(m_content);

    auto* card = new Card;
    card->body()->setContentsMargins(12, 8, 8, 6);
    card->body()->addWidget(m_words);
    auto* column = new QVBoxLayout(m_panel);
    column->setContentsMargins({});
    column->addLayout(m_pad);
    for (const Digit digit : DigitSet::all())
        m_keys.emplace_back(new PadKey(digit, m_panel))
            ->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    column->addWidget(card, 1);
    column->addLayout(m_buttons);
    for (Button* button : {m_hint, m_puzzle, m_next})
        button->setParent(m_panel);
    m_pad->setSpacing(6);
    m_buttons->setSpacing(6);
}

void ExercisePage::connectInput()
{
    connect(m_board, &BoardWidget::selectionRequested, this, &ExercisePage::select);
    connect(m_board, &BoardWidget::activated, this, [this] { answer(m_pen.click(m_selection, sheet())); });
    for (const Digit digit : DigitSet::all())
        connect(m_keys[digit.index()], &PadKey::clicked, this,
                [this, digit] { answer(m_pen.press(digit, m_selection)); });
    connect(m_words, &SlideText::cellChosen, this, [this](Cell cell) { select(Selection(cell)); });
    connect(m_words, &SlideText::cellPointedAt, this, [this](std::optional<Cell> cell) {
        m_pointedAt = cell;
        refreshBoard();
    });
    connect(m_words, &SlideText::ruleChosen, this, [this] { emit lessonRequested(m_lesson); });
    connect(m_hint, &Button::clicked, this, &ExercisePage::turnSlide);
    auto* hintKey = new QShortcut(Qt::Key_H, this);
    hintKey->setAutoRepeat(false);
    connect(hintKey, &QShortcut::activated, m_hint, &Button::click);
    connect(m_puzzle, &Button::clicked, this,
            [this] { emit puzzleRequested(std::get<Technique>(m_lesson)); });
    connect(m_next, &Button::clicked, this, &ExercisePage::goOn);
}

void ExercisePage::ask()
{
    // Without a delay it would come before the painting.
    QTimer::singleShot(std::chrono::milliseconds(1), this, &ExercisePage::prepareNext);
    m_phase = Phase::Asking;
    m_slides = m_drill->question();
    m_objection.reset();
    const bool first = m_purpose == ExercisePurpose::Course && m_progress.solved(m_lesson) == 0;
    m_slide = first ? m_drill->firstHelp() : 0;
    m_selection = Selection(sheet().digits().blanks().first());
    followHelp();
    layOutPad();
    presentSlide();
    setFocusProxy(m_board);
    setFocus();
}

void ExercisePage::followHelp()
{
    const Slide& help = m_slides[m_slide];
    const CellSet area =
        help.cell ? CellSet{*help.cell}
                  : (cellsOf(help.overlay.houses) | help.overlay.pattern) & sheet().digits().blanks();
    if (!area.empty() && !area.contains(m_selection.cursor()))
        m_selection = Selection(area.first());
}

Slide ExercisePage::withHelp(Slide objection) const
{
    const Slide& help = m_slides[m_slide];
    objection.legend = Places::sentences({help.conclusion, m_slide > 0 ? help.text : help.legend});
    Overlay& overlay = objection.overlay;
    if (overlay == Overlay())
        overlay = help.overlay;
    overlay.pattern |= help.overlay.pattern;
    for (const House& house : help.overlay.houses)
        if (std::ranges::count(overlay.houses, house) == 0)
            overlay.houses.push_back(house);
    return objection;
}

void ExercisePage::select(const Selection& selection)
{
    const Selection cursor(selection.cursor());
    if (std::exchange(m_selection, cursor) != cursor && std::exchange(m_objection, std::nullopt))
        presentSlide();
    refreshBoard();
}

void ExercisePage::answer(const std::optional<Move>& move)
{
    const auto* write = move ? std::get_if<moves::Write>(&*move) : nullptr;
    if (!write || m_phase != Phase::Asking) {
        refreshBoard();
        return;
    }
    Drill::Reply reply = m_drill->answer({write->cell, write->digit});
    switch (reply.outcome) {
    case Drill::Reply::Outcome::Wrong:
        m_objection = withHelp(reply.slides.front());
        m_board->flash({write->cell});
        presentSlide();
        break;
    case Drill::Reply::Outcome::PartlyDone:
        m_objection.reset();
        m_slides = m_drill->question();
        m_slide = std::min(m_slide, m_drill->firstHelp());
        followHelp();
        presentSlide();
        break;
    case Drill::Reply::Outcome::Done:
        m_progress.countSolved(m_lesson);
        conclude(Phase::Solved, std::move(reply.slides));
        if (endsLesson())
            m_board->celebrate(write->cell);
        break;
    }
}

void ExercisePage::turnSlide()
{
    m_objection.reset();
    if (m_phase == Phase::Asking && m_slide + 1 == m_slides.size()) {
        conclude(Phase::Revealed, m_drill->solution());
        return;
    }
    m_slide = (m_slide + 1) % m_slides.size();
    followHelp();
    presentSlide();
}

void ExercisePage::conclude(Phase phase, std::vector<Slide> slides)
{
    m_phase = phase;
    m_objection.reset();
    m_slides = std::move(slides);
    // Whoever found a chain wants to see it whole, and anyone else to follow it.
    m_slide = phase == Phase::Solved ? m_slides.size() - 1 : 0;
    setFocusProxy(m_next);
    setFocus();
    presentSlide();
}

bool ExercisePage::endsLesson() const
{
    return m_purpose == ExercisePurpose::Course && m_progress.isDone(m_lesson);
}

void ExercisePage::goOn()
{
    if (endsLesson()) {
        emit lessonRequested(taughtNext(m_lesson).value_or(m_progress.nextLesson()));
        return;
    }
    m_drill = m_upcoming ? std::move(m_upcoming) : makeDrill();
    ask();
}

void ExercisePage::prepareNext()
{
    // An exercise on the basics is quickly made, and depends on how this one ends.
    if (!m_upcoming && std::holds_alternative<Technique>(m_lesson))
        m_upcoming = makeDrill();
}

std::unique_ptr<Drill> ExercisePage::makeDrill()
{
    return Drill::make(m_lesson, m_progress.solved(m_lesson), m_rng);
}

void ExercisePage::presentSlide()
{
    const bool asking = m_phase == Phase::Asking;
    const int solved = m_progress.solved(m_lesson);
    //: Counts exercises.
    m_tally->setText(m_purpose == ExercisePurpose::Course
                         ? tr("Solved: %1 of %2").arg(solved).arg(CourseProgress::exercisesPerLesson)
                         : tr("Solved: %1").arg(solved));
    const bool stepped = !asking && m_slides.size() > 1;
    m_words->present(shownSlide(),
                     stepped ? QString("%1/%2").arg(m_slide + 1).arg(m_slides.size()) : QString(),
                     SlideText::Spacing::Roomy);
    announce(this, m_words->toPlainText());

    //: Button: gives up on an exercise and shows its answer.
    const QString help = asking && m_slide + 1 == m_slides.size() ? tr("Show answer") : tr("Hint");
    //: Buttons. The second goes back to the first step of a proof.
    const QString onwardStep = m_slide + 1 < m_slides.size() ? tr("Next step") : tr("From the start");
    const QString hint = stepped ? onwardStep : help;
    m_hint->setLabel(hint);
    m_hint->setToolTip(withKey(hint, Qt::Key_H));
    m_hint->setEnabled(asking || stepped);
    const QString onward = endsLesson() ? tr("Next lesson") : tr("Continue");
    m_next->setLabel(asking ? tr("Skip") : onward);
    m_next->setDefault(!asking);
    refreshBoard();
}

void ExercisePage::refreshBoard()
{
    const bool asking = m_phase == Phase::Asking;
    BoardView view{.sheet = sheet(), .overlay = shownSlide().overlay};
    if (asking) {
        view.selection = m_selection;
        view.highlightedDigit = m_pen.picked() ? m_pen.picked() : sheet().digits()[m_selection.cursor()];
    }
    view.overlay.numbered = true;
    view.overlay.pointedAt = m_pointedAt;
    // The help's frame would hide the selection's.
    if (asking && !m_pointedAt && view.overlay.pattern.contains(m_selection.cursor()))
        view.overlay.pointedAt = m_selection.cursor();
    m_board->setView(view);
    for (const Digit digit : DigitSet::all())
        m_keys[digit.index()]->present(m_pen, asking ? std::optional(sheet().missing(digit)) : std::nullopt);
}

void ExercisePage::keyPressEvent(QKeyEvent* event)
{
    const std::optional<DigitKey> key = readDigitKey(*event);
    if (!key || !key->digit)
        Page::keyPressEvent(event);
    else if (!event->isAutoRepeat() && sheet().layout().digits().contains(*key->digit))
        m_keys[key->digit->index()]->click();
}

void ExercisePage::layOutPad()
{
    const int digits = sheet().layout().size();
    const int columns = !isSideBySide() || digits < 9 ? digits : height() < 540 ? 5 : 3;
    for (const Digit digit : DigitSet::all()) {
        PadKey* key = m_keys[digit.index()];
        key->setFixedHeight(std::max(touchTarget, height() * (isSideBySide() ? 8 : 6) / 100));
        key->setVisible(digit.value() <= digits);
        m_pad->addWidget(key, digit.index() / columns, digit.index() % columns);
    }
}

void ExercisePage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    const bool wide = isSideBySide();
    const int panelWidth = std::max(268, room().width() * 35 / 100);
    m_content->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_content->setSpacing(zoomed(wide ? 16 : 4));
    m_panel->setMinimumSize(wide ? QSize(panelWidth, 0) : QSize(0, height() * 35 / 100));
    m_panel->setMaximumWidth(wide ? panelWidth : QWIDGETSIZE_MAX);

    layOutPad();
    m_buttons->addWidget(m_hint, 0, 0, 1, m_puzzle->isHidden() ? 2 : 1);
    m_buttons->addWidget(m_puzzle, 0, 1);
    if (wide)
        m_buttons->addWidget(m_next, 1, 0, 1, 2);
    else
        m_buttons->addWidget(m_next, 0, 2);
}

} // namespace ninegrid
