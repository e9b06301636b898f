#include "app/ui/progress/solve_review_page.h"

#include "app/formats/write/challenge.h"
#include "app/text/review_words.h"
#include "app/text/words.h"
#include "app/ui/progress/moment_list.h"
#include "app/ui/progress/solve_player.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/card.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/notice.h"
#include "core/logic/grade.h"
#include "core/logic/par.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>

namespace ninegrid {

ReviewedSolve ReviewedSolve::of(const TimedSolve& solve)
{
    const Grade graded = grade(solve.puzzle.givens());
    SolveReview review = SolveReview::of(solve);
    const auto par = review.aided ? std::nullopt : shownPar(solve.puzzle.givens());
    return {std::move(review), graded.level, graded.difficulty, par};
}

SolveReviewPage::SolveReviewPage(ReviewedSolve solve, const QString& playerName)
    : Page(tr("Review"), Body::Filling),
      m_solve(std::move(solve)),
      m_halves(new QBoxLayout(QBoxLayout::LeftToRight))
{
    offerChallenge(playerName);
    auto* player = new SolvePlayer(m_solve.review, m_solve.par);
    auto* moments = new MomentList(m_solve.review);
    auto* findings = new QWidget;
    auto* column = new QVBoxLayout(findings);
    column->setContentsMargins({});
    column->addWidget(makeSummary());
    column->addWidget(moments);
    column->addStretch();
    QScrollArea* scroll = makeScrolling(findings, accessibleName());

    body()->addLayout(m_halves);
    for (QWidget* half : std::initializer_list<QWidget*>{player, scroll}) {
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_halves->addWidget(half, half == player ? 58 : 42);
    }
    setFocusProxy(player);

    connect(player, &SolvePlayer::wound, moments, &MomentList::fold);
    connect(moments, &MomentList::momentChosen, this,
            [player](std::size_t frame, const Overlay& overlay, QWidget* words) {
                player->showFrame(frame, overlay);
                scrollIntoView(words);
            });
}

QWidget* SolveReviewPage::makeSummary()
{
    const Replay& replay = m_solve.review.replay;
    const std::optional<std::chrono::seconds>& par = m_solve.par;
    const QString time = Words::clock(replay.end());
    const auto hints = static_cast<int>(m_solve.review.helps.size());
    //: After the time of a solve: "4:26 · solution seen".
    const QString help = m_solve.review.solutionSeen ? tr("solution seen")
                         : hints > 0                 ? tr("with %n hint(s)", nullptr, hints)
                         : m_solve.review.aided      ? tr("with help")
                                                     : QString();
    const QString headline =
        replay.isSolved()
            ? Words::facts(
                  {time, par && replay.isWhole() ? ReviewWords::againstPar(replay.end(), *par) : help})
            //: %1 is a length of time.
            : tr("Unfinished after %1").arg(time);
    QString facts = Words::facts(
        {Words::level(m_solve.level, replay.puzzle().layout()), par ? ReviewWords::par(*par) : QString(),
         replay.puzzle().layout().isAsDrawn() ? QString() : ReviewWords::difficulty(m_solve.difficulty)});
    if (!replay.isWhole())
        //: %1 is a time on the game's clock.
        facts += u'\n' + tr("The moves before %1 were not timed.").arg(Words::clock(replay.start()));

    auto* card = new Card;
    card->body()->setContentsMargins(14, 10, 14, 12);
    card->body()->setSpacing(2);
    card->body()->addWidget(makeLabel(headline, TextStyle::Heading));
    card->body()->addWidget(makeLabel(facts, TextStyle::Quiet));
    card->body()->addSpacing(6);
    const std::optional<Advice>& advice = m_solve.review.advice;
    card->body()->addWidget(makeLabel(ReviewWords::advice(advice)));
    if (advice) {
        //: A button under a sentence that names a technique.
        auto* practise = new Button(tr("Practise it"), Icon::Hint, Button::Kind::Primary);
        card->body()->addSpacing(6);
        card->body()->addWidget(practise);
        connect(practise, &Button::clicked, this,
                [this, technique = advice->technique] { emit practiceRequested(technique); });
    }
    return card;
}

void SolveReviewPage::offerChallenge(const QString& playerName)
{
    const Replay& replay = m_solve.review.replay;
    std::optional<Ghost> ghost = replay.ghost();
    if (!ghost)
        return;
    ghost->name = playerName.toStdString();
    auto* button = new Button(tr("Challenge a friend"), Icon::Flag);
    header()->addWidget(button);
    connect(button, &Button::clicked, this,
            [this, challenge = Challenge{replay.puzzle().givens(), m_solve.level, *ghost}] {
                QGuiApplication::clipboard()->setText(challenge.link());
                notice()->tell(Notice::Tone::Success,
                               tr("The link is copied. Whoever opens it races this run."));
            });
}

void SolveReviewPage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    const bool wide = width() >= 600 && width() > height();
    m_halves->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_halves->setSpacing(zoomed(wide ? 16 : 4));
    m_halves->setStretch(0, wide ? 58 : 76);
}

} // namespace ninegrid
