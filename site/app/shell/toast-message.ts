export interface ToastMessage {
  title: string;
  description: string;
  tone: "success" | "destructive";
}

export function success(title: string, description: string): ToastMessage {
  return { title, description, tone: "success" };
}

export function failure(title: string, description: string): ToastMessage {
  return { title, description, tone: "destructive" };
}
