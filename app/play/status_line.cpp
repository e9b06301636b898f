#include "app/play/status_line.h"

#include "app/widgets/labels.h"

#include <QBoxLayout>

namespace ninegrid {

StatusLine::StatusLine(QWidget* parent)
    : QWidget(parent), m_caption(makeLabel()), m_detail(makeLabel({}, TextStyle::Quiet)), m_clock(makeLabel())
{
    for (QLabel* label : {m_caption, m_detail, m_clock})
        label->setWordWrap(false);
    m_detail->hide();

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_caption);
    words->addWidget(m_detail);
    auto* row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->setContentsMargins(2, 0, 4, 0);
    row->addLayout(words, 1);
    row->addWidget(m_clock);
}

void StatusLine::setCaption(const QString& caption, const QString& detail)
{
    m_caption->setText(caption);
    m_wholeDetail = detail;
    m_detail->setToolTip(detail);
    fitDetail();
    m_detail->setVisible(!detail.isEmpty());
}

void StatusLine::setClock(const QString& time, Urgency urgency)
{
    const bool widthChanges = time.size() != m_clock->text().size();
    m_clock->setText(time);
    if (widthChanges)
        fitDetail();
    if (std::exchange(m_urgency, urgency) != urgency) {
        m_clock->setForegroundRole(urgency == Urgency::Urgent ? QPalette::BrightText : QPalette::WindowText);
        scaleFonts();
    }
}

QString StatusLine::clock() const
{
    return m_clock->text();
}

void StatusLine::resizeEvent(QResizeEvent* /*event*/)
{
    scaleFonts();
}

void StatusLine::scaleFonts()
{
    const auto scale = [this](QLabel* label, int percent, bool bold) {
        QFont scaled = font();
        scaled.setPixelSize(std::max(11, height() * percent / 100));
        scaled.setBold(bold);
        label->setFont(scaled);
    };
    scale(m_detail, 27, false);
    scale(m_clock, 48, m_urgency == Urgency::Urgent);
    fitDetail();
}

void StatusLine::fitDetail()
{
    // Each size that is tried loads a font, so trying waits until the real width is known.
    if (!testAttribute(Qt::WA_Resized)) {
        m_detail->setText(m_wholeDetail);
        return;
    }
    const QString divider = QStringLiteral(" · ");
    const int room = rect().marginsRemoved(layout()->contentsMargins()).width() - layout()->spacing() -
                     m_clock->sizeHint().width();
    QFont caption = m_caption->font();
    caption.setPixelSize(std::max(11, height() * 42 / 100));
    caption.setBold(true);
    while (caption.pixelSize() > 11 && QFontMetrics(caption).horizontalAdvance(m_caption->text()) >= room)
        caption.setPixelSize(caption.pixelSize() - 1);
    m_caption->setFont(caption);
    QString shown = m_wholeDetail;
    while (m_detail->fontMetrics().horizontalAdvance(shown) >= room && shown.contains(divider))
        shown.truncate(shown.lastIndexOf(divider));
    m_detail->setText(shown);
}

} // namespace ninegrid
