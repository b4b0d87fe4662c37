"""The service at work: its memory, its inbox, and its pace through documents."""

from collections import defaultdict
from statistics import mean
from time import process_time

from eval.bench.machine import CannotMeasure, footprint_of, timed
from eval.bench.report import Figure, Measurement
from eval.bench.subject import Subject

_WARM_UP_EVERY = 4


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
    # A document that was analysed before would find its words and articles cached, so none is seen twice.
    pipeline, warming = subject.pipeline, subject.documents[1::_WARM_UP_EVERY]
    for document in warming:
        pipeline.analyze(document)
    documents = [document for at, document in enumerate(subject.documents) if at % _WARM_UP_EVERY != 1]
    started = process_time()
    analyses, seconds = timed(lambda: [pipeline.analyze(document) for document in documents])
    cpu_ms = 1000 * (process_time() - started) / len(documents)
    steps = [step for analysis in analyses for step in analysis.steps]
    spent = defaultdict(list)
    for step in steps:
        if step.status == "ran":
            spent[step.name].append(step.ms)
    figures = {
        "documents_per_second": Figure(label="Belge/sn", value=len(documents) / seconds),
        "cpu_ms": Figure(label="Belge başına işlemci süresi, ms", value=cpu_ms),
        "failed_steps": Figure(label="Başarısız adım", value=sum(step.status == "failed" for step in steps)),
    }
    figures |= {f"{name}_ms": Figure(label=f"{name}, ortalama ms", value=mean(times)) for name, times in spent.items()}
    return Measurement(title=f"Çözümleme, {len(documents)} belge", figures=figures)
