"""The service at work: its memory, its inbox, and its pace through documents."""

from collections import defaultdict
from statistics import mean

from eval.bench.machine import CannotMeasure, footprint_of, timed
from eval.bench.report import Figure, Measurement
from eval.bench.subject import Subject


def serving_memory(subject: Subject) -> Measurement:
    if not subject.serving_command:
        raise CannotMeasure("Hizmeti başlatan komut verilmedi.")
    footprint = footprint_of(subject.serving_command, subject.questions)
    figures = {
        "megabytes": Figure(label="En yüksek bellek, MB", value=footprint["megabytes"]),
        "torch": Figure(label="torch yüklendi (1) mi", value=footprint["torch"]),
    }
    return Measurement(title="Yeni başlatılan hizmet", figures=figures)


def inbox_growth(subject: Subject) -> Measurement:
    if subject.inbox is None:
        raise CannotMeasure("Evrak deposu verilmedi.")
    return subject.inbox()


def pipeline_speed(subject: Subject) -> Measurement:
    if subject.pipeline is None or not subject.documents:
        raise CannotMeasure("Çözümlenecek belge verilmedi.")
    pipeline, documents = subject.pipeline, subject.documents
    pipeline.analyze(documents[0])
    analyses, seconds = timed(lambda: [pipeline.analyze(document) for document in documents])
    steps = [step for analysis in analyses for step in analysis.steps]
    spent = defaultdict(list)
    for step in steps:
        if step.status == "ran":
            spent[step.name].append(step.ms)
    figures = {
        "documents_per_second": Figure(label="Belge/sn", value=len(documents) / seconds),
        "failed_steps": Figure(label="Başarısız adım", value=sum(step.status == "failed" for step in steps)),
    }
    figures |= {f"{name}_ms": Figure(label=f"{name}, ortalama ms", value=mean(times)) for name, times in spent.items()}
    return Measurement(title=f"Çözümleme, {len(documents)} belge", figures=figures)
