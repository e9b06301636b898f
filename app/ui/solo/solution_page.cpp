#include "app/ui/solo/solution_page.h"

#include "app/ui/board/board_widget.h"
#include "app/ui/hints/slide_text.h"
#include "app/ui/hints/step_list.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/card.h"
#include "core/logic/whole_step.h"

#include <QBoxLayout>

namespace ninegrid {

SolutionPage::SolutionPage(const Puzzle& puzzle, const Grid& digits)
    : Page(tr("Solution"), Body::Filling),
      m_puzzle(puzzle),
      m_start(digits),
      m_wrong(digits.differingFrom(puzzle.solution())),
      m_halves(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_side(new QBoxLayout(QBoxLayout::TopToBottom)),
      m_board(new BoardWidget),
      m_words(new SlideText),
      m_list(new StepList(tr("Steps to the solution")))
{
    for (const Cell cell : m_wrong)
        m_start.set(cell, std::nullopt);
    m_board->leaveRoomForNumbers();
    m_board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_words->setAccessibleName(tr("Explanation"));
    for (QWidget* part : std::initializer_list<QWidget*>{m_words, m_list}) {
        auto* card = new Card;
        card->body()->setContentsMargins(10, 8, 8, 8);
        card->body()->addWidget(part);
        m_side->addWidget(card, 1);
    }
    m_halves->addWidget(m_board, 3);
    m_halves->addLayout(m_side, 2);
    body()->addLayout(m_halves);
    setFocusProxy(m_list);

    connect(m_list, &StepList::currentRowChanged, this, &SolutionPage::showRow);
    connect(m_words, &SlideText::ruleChosen, this, [this] {
        emit lessonRequested(m_steps.at(static_cast<std::size_t>(m_list->currentRow()) - 1).technique);
    });
    m_list->addRow(tr("The solution"), {});
    m_list->setCurrentRow(0);
    m_search.run([start = m_start] { return solutionPath(start); },
                 [this](SolutionPath path) { listPath(std::move(path)); });
}

void SolutionPage::listPath(SolutionPath path)
{
    Candidates position(m_start);
    for (Deduction& found : path.steps) {
        Deduction step = wholeStep(std::move(found), position);
        apply(step, position);
        if (step.placement || !step.eliminations.empty())
            m_steps.push_back(std::move(step));
    }
    m_list->addSteps(m_steps);
    if (!path.solved)
        m_list->addRow(tr("No rule applies"), tr("The rest takes trial and error."));
}

/// The rows before and after the steps show the solution.
void SolutionPage::showRow(int row)
{
    Slide slide{
        .title = tr("The solution"),
        .text = tr(
            "The list has the steps that lead here from your right digits. Choose one to see it explained. Your game is kept as you left it."),
        .overlay = {.contrast = m_wrong}};
    if (!m_wrong.empty())
        slide.legend = tr("The dashed frames mark the cells where your digit was wrong.");
    Candidates position(m_puzzle.solution());
    if (row > 0 && row <= std::ssize(m_steps)) {
        position = Candidates(m_start);
        for (const Deduction& step : std::span(m_steps).first(static_cast<std::size_t>(row) - 1))
            apply(step, position);
        slide = Slides::inOne(m_steps[static_cast<std::size_t>(row) - 1], position);
        slide.overlay.numbered = true;
    }
    m_board->setView(
        {.sheet = Sheet::withEntries(m_puzzle.givens(), position.grid()), .overlay = slide.overlay});
    m_words->present(slide, {}, SlideText::Spacing::Roomy);
    announce(this, m_words->toPlainText());
}

void SolutionPage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    const bool wide = width() > height();
    m_halves->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_side->setDirection(wide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_halves->setSpacing(zoomed(wide ? 16 : 6));
}

} // namespace ninegrid
