import type { DriverHome, ListedJob } from "@drivesaathi/shared/api/schemas/driver-page";
import { formatDay, formatTime, startOfNextDay } from "@drivesaathi/shared/domain/india-time";
import type { ReactNode } from "react";
import { Say, type Word } from "~/components/driver-page/words.tsx";

function stateOf({ news, declined, step }: ListedJob): Word {
  return `state_${declined ? "declined" : (news ?? step ?? "cancelled")}`;
}

function JobList({ title, jobs }: { title: Word; jobs: ListedJob[] }): ReactNode {
  return (
    <section>
      <h2>
        <Say word={title} />
      </h2>
      {jobs.map((job) => (
        <a key={job.token} className="card job" href={`/job/${job.token}`}>
          <div>
            <b>{formatTime(job.startsAt)}</b>
            <p>{formatDay(job.startsAt)}</p>
            <p className="muted">{job.pickup}</p>
          </div>
          <span className={`notice state ${job.news === "cancelled" ? "danger" : job.news ? "warning" : ""}`}>
            <Say word={stateOf(job)} />
          </span>
        </a>
      ))}
      {jobs.length === 0 && (
        <p className="muted">
          <Say word="noJobs" />
        </p>
      )}
    </section>
  );
}

export function Jobs({ home: { jobs, now } }: { home: DriverHome }): ReactNode {
  const midnight = startOfNextDay(Date.parse(now));
  const later = jobs.filter(({ startsAt }) => Date.parse(startsAt) >= midnight);
  const toAnswer = later.filter(({ news }) => news);
  return (
    <>
      <JobList title="today" jobs={jobs.filter((job) => !later.includes(job))} />
      {toAnswer.length > 0 && <JobList title="toAnswer" jobs={toAnswer} />}
      <JobList title="week" jobs={later.filter(({ news }) => !news)} />
    </>
  );
}
