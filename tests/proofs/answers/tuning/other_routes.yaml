- part: hw5 1a
  style: block conditioning formula, handout notation
  answer: |
    Since $\mathrm{Corr}(Y_x, Y_z) = \rho$ and both standard deviations are $\sqrt{s}$, we have $\mathrm{Cov}(Y_x, Y_z) = \rho s$. So

    $$\begin{pmatrix} Y_x \\ Y_z \end{pmatrix} \sim N\left( \begin{pmatrix} 0 \\ 0 \end{pmatrix}, \begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix} \right).$$

    Conditioning a joint Gaussian gives a Gaussian, and the formulas from lecture give

    $$\mathrm{E}[Y_x \mid Y_z = y] = 0 + \frac{\rho s}{s}(y - 0) = \rho y$$

    $$\mathrm{Var}(Y_x \mid Y_z = y) = s - \frac{(\rho s)^2}{s} = s(1 - \rho^2).$$

    Therefore $Y_x \mid Y_z = y \sim N(\rho y, s(1-\rho^2))$.

    - $\rho = 1$: mean $y$, variance $0$. Seeing one label tells us the other exactly.
    - $\rho \to 0$: we get back the prior $N(0, s)$, so the observation is no help.
  right: |-
    \frac{(\rho s)^2}{s}
  wrong: |-
    \frac{\rho s^2}{s}

- part: hw5 1a
  style: ratio of densities, own letters u and v, ignores Notation
  answer: |
    I'll call the unknown label $u$ and the observed one $v$, and write $\sigma^2$ for their common variance. For $|\rho| < 1$ the joint density and the marginal are

    $$f(u,v) = \frac{1}{2\pi\sigma^2\sqrt{1-\rho^2}} \exp\left(-\frac{u^2 - 2\rho uv + v^2}{2\sigma^2(1-\rho^2)}\right), \qquad f(v) = \frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac{v^2}{2\sigma^2}\right).$$

    Complete the square in $u$:

    $$u^2 - 2\rho uv + v^2 = (u - \rho v)^2 + (1-\rho^2)v^2.$$

    The second piece cancels against the exponent of the marginal when we divide, leaving

    $$f(u|v) = \frac{f(u,v)}{f(v)} = \frac{1}{\sqrt{2\pi\sigma^2(1-\rho^2)}} \exp\left(-\frac{(u-\rho v)^2}{2\sigma^2(1-\rho^2)}\right).$$

    At $v = y$ this is a normal density centred at $\rho y$ with variance $\sigma^2(1-\rho^2)$.

    As $\rho$ goes to 1 the bell collapses to a spike at $y$, so with perfect correlation we predict $y$ and are certain of it. As $\rho$ goes to 0 it becomes the prior (centre 0, variance $\sigma^2$), and we have learned nothing from $v$.
  right: |-
    (u - \rho v)^2 + (1-\rho^2)v^2
  wrong: |-
    (u - \rho v)^2 + (1+\rho^2)v^2

- part: hw5 1a
  style: independent residual, with total variance check
  answer: |
    Define the leftover $R = Y_x - \rho Y_z$. It is linear in the labels, so $(R, Y_z)$ is jointly Gaussian with mean zero. Using $\mathrm{Cov}(Y_x, Y_z) = \rho s$,

    $$\mathrm{Cov}(R, Y_z) = \mathrm{Cov}(Y_x, Y_z) - \rho\,\mathrm{Var}(Y_z) = \rho s - \rho s = 0.$$

    Uncorrelated + jointly Gaussian means independent, so observing $Y_z$ doesn't change the distribution of $R$. Its variance is

    $$\begin{aligned}
    \mathrm{Var}(R) &= \mathrm{Var}(Y_x) - 2\rho\,\mathrm{Cov}(Y_x, Y_z) + \rho^2\,\mathrm{Var}(Y_z) \\
    &= s - 2\rho^2 s + \rho^2 s \\
    &= (1-\rho^2)s.
    \end{aligned}$$

    Given $Y_z = y$ we have $Y_x = \rho y + R$, which is distributed as $N(\rho y, (1-\rho^2)s)$.

    *Check (law of total variance):* $\mathrm{Var}(\rho Y_z) + (1-\rho^2)s = s$, as it should be.

    If $\rho = 1$ there is no leftover, and the prediction $y$ is exact. If $\rho \to 0$ it is all leftover: we predict 0 with the full prior variance $s$, whatever $y$ was.
  right: |-
    + \rho^2\,\mathrm{Var}(Y_z)
  wrong: |-
    + \rho\,\mathrm{Var}(Y_z)

- part: hw5 1a
  style: precision matrix, own names A and B, ignores Notation
  answer: |
    Let $A$ be the label we want and $B$ the one we saw. Their covariance matrix is $K = s\begin{bmatrix} 1 & \rho \\ \rho & 1 \end{bmatrix}$. When $|\rho|<1$ we can invert it to get the precision matrix

    $$\Lambda = K^{-1} = \frac{1}{s(1-\rho^2)} \begin{bmatrix} 1 & -\rho \\ -\rho & 1 \end{bmatrix}.$$

    Fix $B = y$ and keep only what depends on $a$:

    $$\log p(a|y) = -\tfrac12 \Lambda_{11} a^2 - \Lambda_{12}\, a y + \text{const}.$$

    A quadratic log density is a Gaussian. Matching with $-(a-\mu_*)^2/(2\tau^2)$,

    $$\tau^2 = \frac{1}{\Lambda_{11}} = s(1-\rho^2), \qquad \mu_* = -\frac{\Lambda_{12}}{\Lambda_{11}}\, y = \rho y.$$

    So $A|B{=}y \sim \mathcal{N}\big(\rho y,\ s(1-\rho^2)\big)$.

    At $\rho=1$, $K$ is singular, but then $\mathbb{E}(A-B)^2 = 2s - 2s = 0$, so $A = y$ for sure, which agrees with the formula: a perfect prediction. For $\rho \to 0$, $K$ becomes diagonal, the labels are independent, and the best we can do is the prior $\mathcal{N}(0,s)$.
  right: |-
    \mu_* = -\frac{\Lambda_{12}}{\Lambda_{11}}\, y
  wrong: |-
    \mu_* = \frac{\Lambda_{12}}{\Lambda_{11}}\, y

- part: hw5 1a
  style: builds the pair from standard normals, numeric example
  answer: |
    A zero-mean Gaussian pair is determined by its covariances, so I can build it any way I like. Take independent $\epsilon_1, \epsilon_2 \sim N(0,1)$ and set

    $$Y_z = \sqrt{s}\,\epsilon_1, \qquad Y_x = \sqrt{s}\left(\rho\,\epsilon_1 + \sqrt{1-\rho^2}\,\epsilon_2\right).$$

    This is the right pair: $\mathrm{Var}(Y_z) = s$, $\mathrm{Var}(Y_x) = s(\rho^2 + 1 - \rho^2) = s$, and $\mathrm{Cov}(Y_x, Y_z) = s\rho\,\mathrm{E}[\epsilon_1^2] = s\rho$, so the correlation is $\rho$.

    Observing $Y_z = y$ fixes $\epsilon_1 = y/\sqrt{s}$ and says nothing about $\epsilon_2$. Substituting,

    $$Y_x = \rho y + \sqrt{s(1-\rho^2)}\,\epsilon_2,$$

    so $Y_x \mid Y_z = y \sim N(\rho y, s(1-\rho^2))$.

    With $\rho = 1$ the $\epsilon_2$ term vanishes and we just copy $y$, with no uncertainty. With $\rho \to 0$ the $y$ term vanishes and we are left with the prior $N(0,s)$. In between we shrink towards 0, e.g. $s = 4$, $\rho = 0.5$, $y = 2$ gives $N(1, 3)$.
  right: |-
    \epsilon_1 = y/\sqrt{s}
  wrong: |-
    \epsilon_1 = y/s

- part: hw5 1a
  style: terse, GP predictive equations with one training point
  answer: |
    This is GP regression with a single noiseless training point. Here $k(x,x) = k(z,z) = s$, and $\rho = k(x,z)/(\sqrt{s}\sqrt{s})$, so $k(x,z) = \rho s$.

    The conditional of the joint Gaussian is Gaussian, with

    mean: $\mathrm{E}[Y_x \mid Y_z = y] = k(x,z)\,k(z,z)^{-1}\,y = \rho y$

    variance: $\mathrm{Var}(Y_x \mid Y_z = y) = k(x,x) - k(x,z)\,k(z,z)^{-1}\,k(z,x) = s - \rho^2 s$

    **Result:** $N(\rho y,\ s - \rho^2 s)$.

    $\rho = 1$ gives $N(y, 0)$, i.e. the two labels are equal and the prediction is certain. $\rho \to 0$ gives $N(0, s)$, i.e. the training point is ignored and we predict from the prior.
  right: |-
    k(x,z)\,k(z,z)^{-1}\,y
  wrong: |-
    k(x,z)\,k(z,z)\,y

- part: hw5 1c
  style: three direct computations, handout notation
  answer: |
    Putting $z = -x$ in the assumption gives $k(-x,-x) = k(x,x)$. By symmetry, $k(x,-x) = k(-x,x)$. Now

    $$\mathrm{Var}(Y_x) = k_s(x,x) = k(x,x) + k(-x,x)$$

    $$\mathrm{Var}(Y_{-x}) = k_s(-x,-x) = k(-x,-x) + k(x,-x) = k(x,x) + k(-x,x)$$

    $$\mathrm{Cov}(Y_x, Y_{-x}) = k_s(x,-x) = k(x,-x) + k(-x,-x) = k(x,x) + k(-x,x)$$

    All three are the same number $v$ (positive, or the correlation isn't defined), so

    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{v}{\sqrt{v}\sqrt{v}} = 1.$$

    By 1a, labels with the same variance and correlation 1 are equal. So whatever data we condition on, $m(-x) = m(x)$: the predictive mean is an even function.
  right: |-
    k_s(-x,-x) = k(-x,-x) + k(x,-x)
  wrong: |-
    k_s(-x,-x) = k(-x,-x) + k(-x,-x)

- part: hw5 1c
  style: the difference has zero variance, own names, ignores Notation
  answer: |
    Write $f(x)$ for the GP's value at $x$, and abbreviate $a = k(x,x)$, $b = k(x,-x)$. The assumption (at $z=-x$) says that $k(-x,-x)$ is also $a$, and symmetry says that $k(-x,x)$ is also $b$. Then $\mathbb{E}f(x)^2$, $\mathbb{E}f(-x)^2$ and $\mathbb{E}f(x)f(-x)$ each come out as one $a$ plus one $b$, straight from the definition of $k_s$.

    Look at the gap $\Delta = f(x) - f(-x)$:

    $$\begin{aligned}
    \mathbb{E}\Delta^2 &= k_s(x,x) + k_s(-x,-x) - 2k_s(x,-x) \\
    &= (a+b) + (a+b) - 2(b+a) \\
    &= 0.
    \end{aligned}$$

    So $f(-x) = f(x)$ with probability one, and a (non-constant) random variable has correlation 1 with itself.

    An event of probability one still has probability one after we condition on the data $\mathcal{D}$. So $\mu(x) = \mathbb{E}[f(x)|\mathcal{D}]$ satisfies $\mu(x) = \mu(-x)$, and its graph is a mirror image about the vertical axis.
  right: |-
    - 2k_s(x,-x)
  wrong: |-
    - k_s(x,-x)

- part: hw5 1c
  style: evenness lemma first, mean as a kernel expansion
  answer: |
    **Lemma.** $k_s$ ignores the sign of either argument.

    For the first argument, $k_s(-x,z) = k(-x,z) + k(x,z) = k_s(x,z)$. For the second, $k_s$ is a kernel and so symmetric, which gives $k_s(x,-z) = k_s(-z,x) = k_s(z,x) = k_s(x,z)$.

    **Correlation.** By the lemma we can drop every minus sign (I assume $k_s(x,x) > 0$):

    $$\mathrm{Corr}(Y_x,Y_{-x}) = \frac{k_s(x,-x)}{\sqrt{k_s(x,x)\,k_s(-x,-x)}} = \frac{k_s(x,x)}{\sqrt{k_s(x,x)^2}} = 1.$$

    **Mean.** With training inputs $x_1, \dots, x_n$ the predictive mean is $m(x) = \sum_{i=1}^n \alpha_i k_s(x,x_i)$, where the $\alpha_i$ depend only on the training data. So

    $$m(-x) = \sum_{i=1}^n \alpha_i k_s(-x,x_i) = \sum_{i=1}^n \alpha_i k_s(x,x_i) = m(x),$$

    and $m$ is even.
  right: |-
    \frac{k_s(x,-x)}{\sqrt{k_s(x,x)\,k_s(-x,-x)}}
  wrong: |-
    \frac{k_s(x,-x)}{k_s(x,x)\,k_s(-x,-x)}

- part: hw5 1c
  style: constructs the process by symmetrising a base GP
  answer: |
    Let $G$ be a zero-mean GP with the base kernel $k$, and set $H_x = (G_x + G_{-x})/\sqrt{2}$. This is also a zero-mean GP, and

    $$\begin{aligned}
    \mathrm{Cov}(H_x,H_z) &= \tfrac12\left[k(x,z) + k(x,-z) + k(-x,z) + k(-x,-z)\right] \\
    &= \tfrac12\left[2k(x,z) + 2k(-x,z)\right] \\
    &= k_s(x,z),
    \end{aligned}$$

    where I used the assumption twice: once as given, and once with $-z$ for $z$ to get $k(-x,-z) = k(x,z)$.

    So $H$ has the same distribution as $Y$. But $H_{-x}$ is literally the same sum as $H_x$! Hence, wherever the variance isn't zero,

    $$\mathrm{Corr}(Y_x,Y_{-x}) = \mathrm{Corr}(H_x,H_x) = \frac{\mathrm{Var}(H_x)}{\mathrm{Var}(H_x)} = 1.$$

    Every function drawn from this prior is even. The predictive mean is an average of such functions, so it is even too: $m(x) = m(-x)$.
  right: |-
    \tfrac12\left[2k(x,z) + 2k(-x,z)\right]
  wrong: |-
    \tfrac12\left[2k(x,z) + k(-x,z)\right]

- part: hw5 1c
  style: 2 by 2 Gram matrix, own names, RBF check, ignores Notation
  answer: |
    Let $C$ be the covariance matrix of the labels at the two points $(t, -t)$. It is the base Gram matrix plus the same matrix with its rows swapped:

    $$C = \begin{pmatrix} k(t,t) & k(t,-t) \\ k(-t,t) & k(-t,-t) \end{pmatrix} + \begin{pmatrix} k(-t,t) & k(-t,-t) \\ k(t,t) & k(t,-t) \end{pmatrix}.$$

    Call $d = k(t,t)$ and $e = k(t,-t)$. Moving a minus sign across shows $k(-t,-t) = d$, and symmetry shows $k(-t,t) = e$. So

    $$C = (d+e)\begin{pmatrix} 1 & 1 \\ 1 & 1 \end{pmatrix},$$

    and for $d + e > 0$ the correlation is $r = C_{12}/\sqrt{C_{11}C_{22}} = 1$.

    Sanity check with the RBF kernel $k(t,u) = \exp(-(t-u)^2/2)$: there $d = 1$ and $e = \exp(-2t^2)$, so every entry of $C$ is $1 + \exp(-2t^2)$. At $t=0$ that is 2, twice the base variance, which makes sense because 0 is its own reflection.

    Equal variances and $r = 1$ force the two labels to be equal, so each observation at $t$ also acts as one at $-t$. The fitted curve $\hat f$ is therefore symmetric about 0, $\hat f(-t) = \hat f(t)$.
  right: |-
    $e = \exp(-2t^2)$
  wrong: |-
    $e = \exp(-t^2)$

- part: hw5 1c
  style: numbered steps, squared correlation then sign
  answer: |
    1. $\mathrm{Cov}(Y_{-x}, Y_x) = k_s(-x,x) = k(-x,x) + k(x,x) = \mathrm{Var}(Y_x)$, just from the definition.
    2. In the other order, $\mathrm{Cov}(Y_x, Y_{-x}) = k(x,-x) + k(-x,-x) = \mathrm{Var}(Y_{-x})$.
    3. Covariance is symmetric, so multiplying 1 and 2 gives $\mathrm{Cov}(Y_x,Y_{-x})^2 = \mathrm{Var}(Y_x)\,\mathrm{Var}(Y_{-x})$.
    4. So the correlation (defined when the variances are nonzero) is $\pm 1$. By step 1 the covariance is a variance and can't be negative, so $\mathrm{Corr}(Y_x,Y_{-x}) = 1$.

    Steps 1 and 2 also show that the two variances agree, so 1a applies with $\rho = 1$: given $Y_x = y$, we know $Y_{-x} = y$. Thus

    $$m(-x) = \mathrm{E}[Y_{-x} \mid \text{data}] = \mathrm{E}[Y_x \mid \text{data}] = m(x).$$

    The predictive mean is even, even if all the data lie on one side of the origin.
  right: |-
    \mathrm{Cov}(Y_x,Y_{-x})^2 =
  wrong: |-
    \mathrm{Cov}(Y_x,Y_{-x}) =

- part: hw5 2a
  style: first and second derivative, handout notation
  answer: |
    The first sum involves only $T_L$ and the second only $T_R$, so we can minimise them separately. For one side let $f(T) = \sum w_i (y_i - T)^2$. Then

    $$f'(T) = -2\sum w_i (y_i - T) = 2T\sum w_i - 2\sum w_i y_i,$$

    which is zero exactly when $T = \sum w_i y_i / \sum w_i$. Also $f''(T) = 2\sum w_i > 0$ everywhere because the weights are positive. So $f$ is strictly convex and this point is its unique global minimum.

    $$T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}$$

    Each side predicts its weighted mean label.
  right: |-
    f'(T) = -2\sum w_i (y_i - T)
  wrong: |-
    f'(T) = 2\sum w_i (y_i - T)

- part: hw5 2a
  style: add and subtract the mean, equal weights special case
  answer: |
    Claim: the best value on each side is that side's weighted average $\bar y = \frac{\sum w_i y_i}{\sum w_i}$.

    Note first that $\sum w_i (y_i - \bar y) = \sum w_i y_i - \bar y \sum w_i = 0$. Now for any $T$,

    $$\begin{aligned}
    \sum w_i (y_i - T)^2 &= \sum w_i \big((y_i - \bar y) + (\bar y - T)\big)^2 \\
    &= \sum w_i (y_i - \bar y)^2 + 2(\bar y - T)\sum w_i (y_i - \bar y) + (\bar y - T)^2 \sum w_i \\
    &= \sum w_i (y_i - \bar y)^2 + (\bar y - T)^2 \sum w_i.
    \end{aligned}$$

    The first term has no $T$ in it. The second is zero at $T = \bar y$ and positive anywhere else, since every $w_i > 0$. The two sides share no variable, so the total is least at $T_L = \bar y_L$ and $T_R = \bar y_R$, the weighted averages over $L$ and $R$.

    Special case: if all $n$ points on a side have the same weight, it cancels and $\bar y = \frac1n \sum y_i$, as in an ordinary regression tree.
  right: |-
    \big((y_i - \bar y) + (\bar y - T)\big)^2
  wrong: |-
    \big((y_i - \bar y) - (\bar y - T)\big)^2

- part: hw5 2a
  style: parabola and completing the square, own letters, ignores Notation
  answer: |
    Take one leaf, with index set $S$ and prediction $c$. Multiplied out, its cost is a parabola in $c$:

    $$J(c) = \sum_{j \in S} w_j (y_j - c)^2 = \alpha c^2 - 2\beta c + \gamma,$$

    where $\alpha = \sum_{j \in S} w_j$, $\beta = \sum_{j \in S} w_j y_j$ and $\gamma = \sum_{j \in S} w_j y_j^2$. The weights are positive so $\alpha > 0$, and we can put it in vertex form:

    $$J(c) = \alpha\left(c - \frac{\beta}{\alpha}\right)^2 + \gamma - \frac{\beta^2}{\alpha}.$$

    So $J(c) \ge \gamma - \beta^2/\alpha$, with equality only at $c = \beta/\alpha$.

    The whole loss is the left leaf's cost plus the right leaf's, and each has its own $c$, so we put both at their vertices: $c_{\text{left}} = \beta_{\text{left}}/\alpha_{\text{left}}$ and $c_{\text{right}} = \beta_{\text{right}}/\alpha_{\text{right}}$. These weighted means are the $T_L$ and $T_R$ asked for.
  right: |-
    + \gamma - \frac{\beta^2}{\alpha}
  wrong: |-
    + \gamma - \frac{\beta^2}{\alpha^2}

- part: hw5 2a
  style: weighted least squares in matrices, ignores Notation
  answer: |
    This is weighted least squares. Let $Z$ be the $n \times 2$ matrix whose row $i$ is $(1,0)$ if point $i$ goes left and $(0,1)$ if it goes right, let $\Omega = \mathrm{diag}(w_1,\dots,w_n)$, and let $\theta = (\theta_1,\theta_2)^\top$ hold the left and right predictions. Then

    $$\mathcal{L}(\theta) = (\mathbf{y} - Z\theta)^\top \Omega (\mathbf{y} - Z\theta), \qquad \nabla \mathcal{L} = 2Z^\top \Omega Z\theta - 2Z^\top \Omega \mathbf{y}.$$

    No point is on both sides, so

    $$Z^\top \Omega Z = \begin{pmatrix} \sum_{\text{left}} w_i & 0 \\ 0 & \sum_{\text{right}} w_i \end{pmatrix}, \qquad Z^\top \Omega \mathbf{y} = \begin{pmatrix} \sum_{\text{left}} w_i y_i \\ \sum_{\text{right}} w_i y_i \end{pmatrix}.$$

    With both sides non-empty, the Hessian $2Z^\top \Omega Z$ is diagonal with positive entries, hence positive definite. So the zero of the gradient is the one global minimiser:

    $$\hat\theta = (Z^\top \Omega Z)^{-1} Z^\top \Omega \mathbf{y} = \left( \frac{\sum_{\text{left}} w_i y_i}{\sum_{\text{left}} w_i},\ \frac{\sum_{\text{right}} w_i y_i}{\sum_{\text{right}} w_i} \right)^\top.$$
  right: |-
    - 2Z^\top \Omega \mathbf{y}
  wrong: |-
    - 2Z^\top \mathbf{y}

- part: hw5 2a
  style: perturbs both values at once, numeric check
  answer: |
    Take
    $$T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}.$$
    With these, the residuals ($r_i = y_i - T_L$ on the left, $r_i = y_i - T_R$ on the right) have weighted sum zero on each side.

    Any other choice can be written as $(T_L + a, T_R + b)$. Switching to it changes the loss by

    $$\begin{aligned}
    \Delta &= \sum_{i \in L} w_i\left[(r_i - a)^2 - r_i^2\right] + \sum_{i \in R} w_i\left[(r_i - b)^2 - r_i^2\right] \\
    &= \sum_{i \in L} w_i (a^2 - 2a r_i) + \sum_{i \in R} w_i (b^2 - 2b r_i) \\
    &= a^2 \sum_{i \in L} w_i + b^2 \sum_{i \in R} w_i.
    \end{aligned}$$

    This is positive unless $a = b = 0$, so every other choice is strictly worse.

    Quick check: a side with labels 0 and 4 and weights 3 and 1 has $T = 1$ and loss $3 + 9 = 12$. The unweighted mean 2 would give $12 + 4 = 16$.
  right: |-
    b^2 \sum_{i \in R} w_i.
  wrong: |-
    b^2 \sum_{i \in L} w_i.

- part: hw5 2a
  style: weights as probabilities, bias and variance
  answer: |
    The two sums have separate parameters, so consider one side. Put $W = \sum w_i$ and $q_i = w_i / W$. The $q_i$ are positive and add to 1, so let $U$ be the label of a random point, picked with probabilities $q_i$. Then

    $$\sum w_i (y_i - T)^2 = W \sum q_i (y_i - T)^2 = W\,\mathrm{E}[(U - T)^2].$$

    A second moment is the variance plus the squared mean, and shifting by $T$ doesn't change the variance, so

    $$\mathrm{E}[(U - T)^2] = \mathrm{Var}(U) + (\mathrm{E}[U] - T)^2 \ge \mathrm{Var}(U),$$

    with equality iff $T = \mathrm{E}[U] = \sum q_i y_i$. As $W > 0$, this $T$ minimises the side's loss. On the two sides that is

    $$T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i} \quad\text{and}\quad T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}.$$
  right: |-
    = W \sum q_i (y_i - T)^2
  wrong: |-
    = \frac{1}{W} \sum q_i (y_i - T)^2

- part: hw5 2c
  style: expand then substitute, handout notation
  answer: |
    From 2a a side predicts $T = P/W$, which is defined because the side isn't empty. Its loss is

    $$\begin{aligned}
    \sum w_i (y_i - T)^2 &= \sum w_i y_i^2 - 2T \sum w_i y_i + T^2 \sum w_i \\
    &= Q - 2TP + T^2 W \\
    &= Q - \frac{2P^2}{W} + \frac{P^2}{W^2}\,W \\
    &= Q - \frac{P^2}{W}.
    \end{aligned}$$

    The loss of the whole cut is then $Q_L - P_L^2/W_L + Q_R - P_R^2/W_R$.
  right: |-
    \frac{P^2}{W^2}\,W
  wrong: |-
    \frac{P^2}{W}\,W

- part: hw5 2c
  style: residuals sum to zero, one-point check
  answer: |
    At the best value $T = P/W$ the weighted residuals cancel: $\sum w_i (y_i - T) = P - TW = 0$. So rather than expanding the whole square, I split up only one of its factors:

    $$\text{loss} = \sum w_i (y_i - T)\,y_i - T \sum w_i (y_i - T).$$

    The second sum is the zero above, which leaves

    $$\text{loss} = \sum w_i y_i^2 - T \sum w_i y_i = Q - TP = Q - \frac{P^2}{W}.$$

    Check: a side with a single point should be fitted perfectly, and indeed $w y^2 - (wy)^2/w = 0$.
  right: |-
    = Q - TP =
  wrong: |-
    = Q - TW =

- part: hw5 2c
  style: weighted variance, moments in own names, ignores Notation
  answer: |
    I think of these as moments: $S_0 = \sum_j w_j$, $S_1 = \sum_j w_j y_j$, $S_2 = \sum_j w_j y_j^2$ (the handout's $W$, $P$, $Q$). Let angle brackets be the weighted average over the leaf, so $\langle y \rangle = S_1/S_0$ and $\langle y^2 \rangle = S_2/S_0$.

    The leaf predicts $\langle y \rangle$, so its squared error is the total weight times the weighted variance:

    $$\mathrm{SSE} = S_0 \left\langle (y - \langle y \rangle)^2 \right\rangle = S_0\left(\langle y^2 \rangle - \langle y \rangle^2\right) = S_0\left(\frac{S_2}{S_0} - \frac{S_1^2}{S_0^2}\right) = S_2 - \frac{S_1^2}{S_0}.$$

    In the question's letters, that's $Q - P^2/W$.
  right: |-
    \left(\langle y^2 \rangle - \langle y \rangle^2\right)
  wrong: |-
    \left(\langle y \rangle^2 - \langle y^2 \rangle\right)

- part: hw5 2c
  style: completes the square for general T, numeric check
  answer: |
    For any prediction $T$ at all, the side's loss is $\ell(T) = WT^2 - 2PT + Q$. Since $W > 0$,

    $$\ell(T) = W\left(T^2 - \frac{2P}{W}T\right) + Q = W\left(T - \frac{P}{W}\right)^2 - \frac{P^2}{W} + Q.$$

    The choice from 2a kills the square, and what remains is

    $$\boxed{\ell(P/W) = Q - \frac{P^2}{W}}$$

    I tested it on $y = (1, 4)$, $w = (2, 1)$. There $W = 3$, $P = 6$, $Q = 18$, so the formula gives $18 - 36/3 = 6$. Directly, $T = 2$ and $2(1-2)^2 + (4-2)^2 = 6$. ✓
  right: |-
    W\left(T - \frac{P}{W}\right)^2
  wrong: |-
    W\left(T + \frac{P}{W}\right)^2

- part: hw5 2c
  style: Pythagoras in a weighted inner product, ignores Notation
  answer: |
    On the points of one side use the inner product $\langle a, b \rangle = \sum_i w_i a_i b_i$, and let $\mathbf{e}$ be the all-ones vector. The three summaries are then $\|\mathbf{e}\|^2 = W$, $\langle \mathbf{y}, \mathbf{e} \rangle = P$ and $\|\mathbf{y}\|^2 = Q$.

    The best constant fit is the orthogonal projection of $\mathbf{y}$ on $\mathbf{e}$,

    $$\hat{\mathbf{y}} = \frac{\langle \mathbf{y}, \mathbf{e} \rangle}{\|\mathbf{e}\|^2}\,\mathbf{e} = \frac{P}{W}\,\mathbf{e},$$

    which matches 2a. Its squared length is $\|\hat{\mathbf{y}}\|^2 = (P/W)^2\,\|\mathbf{e}\|^2 = P^2/W$. The residual is perpendicular to $\hat{\mathbf{y}}$, so by Pythagoras the cost of the side is

    $$\|\mathbf{y} - \hat{\mathbf{y}}\|^2 = \|\mathbf{y}\|^2 - \|\hat{\mathbf{y}}\|^2 = Q - P^2/W.$$
  right: |-
    (P/W)^2\,\|\mathbf{e}\|^2
  wrong: |-
    (P/W)\,\|\mathbf{e}\|^2

- part: hw5 2c
  style: substitutes first and clears the denominator, left side then right
  answer: |
    I'll do the left side. Plug in $T_L = P_L/W_L$ first and pull out the denominator:

    $$\begin{aligned}
    \sum_{i \in L} w_i \left(y_i - \frac{P_L}{W_L}\right)^2 &= \frac{1}{W_L^2} \sum_{i \in L} w_i (W_L y_i - P_L)^2 \\
    &= \frac{1}{W_L^2} \sum_{i \in L} \left(W_L^2 w_i y_i^2 - 2 W_L P_L w_i y_i + P_L^2 w_i\right) \\
    &= \frac{W_L^2 Q_L - 2 W_L P_L^2 + P_L^2 W_L}{W_L^2} \\
    &= \frac{W_L Q_L - P_L^2}{W_L} = Q_L - \frac{P_L^2}{W_L}.
    \end{aligned}$$

    The same steps give $Q_R - P_R^2/W_R$ on the right. Since $Q_L + Q_R$ is the same for every cut, the best cut is the one with the largest $P_L^2/W_L + P_R^2/W_R$.
  right: |-
    - 2 W_L P_L w_i y_i
  wrong: |-
    - W_L P_L w_i y_i

- part: hw1 1d
  style: sum over examples, handout notation
  answer: |
    **Scheme.** Let $W = \sum_{x,y} c(y) D(x,y)$ and $D'(x,y) = c(y) D(x,y)/W$. Draw a large sample from $D'$, pass it to `learn`, and return the classifier $h^*$ that comes out.

    **Proof.** For every $h$,

    $$\begin{aligned}
    \mathrm{err}_{D'}(h) &= \sum_{x,y} D'(x,y)\,1(h(x) \ne y) \\
    &= \frac{1}{W} \sum_{x,y} D(x,y)\,c(y)\,1(h(x) \ne y) \\
    &= \frac{\rho(h)}{W}.
    \end{aligned}$$

    The box minimises error on the sample, which stands in for $D'$ (exactly so in the limit of a large sample). So $\mathrm{err}_{D'}(h^*) \le \mathrm{err}_{D'}(h)$ for all $h$. Multiplying by the constant $W > 0$ gives $\rho(h^*) \le \rho(h)$ for all $h$.
  right: |-
    \frac{1}{W} \sum_{x,y} D(x,y)
  wrong: |-
    \frac{1}{W} \sum_{x,y} D'(x,y)

- part: hw1 1d
  style: by rows, contradiction, equal costs special case
  answer: |
    Reweight the rows to $p'_i = p_i c(y_i)/W$, where $W = \sum_j p_j c(y_j)$. Sample many rows with these probabilities as in 1c, enough that the sample's error is effectively the error under $D'$, and let $\hat h$ be the output of `learn` on them.

    Rearranging, $p_i c(y_i) = W p'_i$, so for any classifier

    $$\rho(h) = \sum_i p_i c(y_i) 1(h(x_i) \ne y_i) = W \sum_i p'_i 1(h(x_i) \ne y_i) = W\,\mathrm{err}_{D'}(h).$$

    Suppose that some $g$ had $\rho(g) < \rho(\hat h)$. Then, since $W$ is positive,

    $$\mathrm{err}_{D'}(\hat h) - \mathrm{err}_{D'}(g) = \frac{\rho(\hat h) - \rho(g)}{W} > 0,$$

    so $g$ has less plain error than the box's answer. That's a contradiction, so $\hat h$ minimises $\rho$.

    (If both costs were 1 we would get $W = 1$ and $p'_i = p_i$, so the scheme would be just calling the box on the original data.)
  right: |-
    \frac{\rho(\hat h) - \rho(g)}{W}
  wrong: |-
    \frac{\rho(g) - \rho(\hat h)}{W}

- part: hw1 1d
  style: rejection sampling and Bayes rule, ignores Notation
  answer: |
    My scheme is to throw away most of the negatives. Draw $(X,Y)$ from $D$. Keep it always if $Y=1$, and with probability 0.1 if $Y=0$. Repeat until there are lots of kept examples, and train the black box on those.

    Let $K$ be the event "kept" and $M_f$ the event "classifier $f$ gets the example wrong". The chance of keeping an example is just its cost $c(Y)$, so

    $$\Pr(K) = \Pr(Y=1) + 0.1\Pr(Y=0),$$

    which is positive and has nothing to do with $f$. Given the example, the coin is independent of everything else, so

    $$\Pr(M_f \cap K) = \mathbb{E}\left[c(Y)\,\mathbb{I}\{f(X) \neq Y\}\right] = \rho_f.$$

    The error rate on kept examples is therefore

    $$\Pr(M_f | K) = \frac{\Pr(M_f \cap K)}{\Pr(K)} = \frac{\rho_f}{\Pr(K)}.$$

    With enough examples the left side is what the box minimises. Dividing by a positive constant doesn't move the minimiser, so the box's $f$ also has the least $\rho_f$.
  right: |-
    \Pr(Y=1) + 0.1\Pr(Y=0)
  wrong: |-
    \Pr(Y=0) + 0.1\Pr(Y=1)

- part: hw1 1d
  style: false negative and false positive masses, own names, ignores Notation
  answer: |
    For a classifier $f$, let $\mathrm{FN}(f)$ be the total probability under $D$ of the positive rows that it calls 0, and $\mathrm{FP}(f)$ that of the negative rows that it calls 1. What we want to minimise is $\mathrm{cost}(f) = \mathrm{FN}(f) + 0.1\,\mathrm{FP}(f)$.

    Algorithm:

    1. Multiply the probability of each positive row by 10 and leave the negative rows alone.
    2. Divide by the new total $Z = 10\pi + (1 - \pi) = 1 + 9\pi$, where $\pi$ is the probability of a positive under $D$.
    3. Draw a big sample from this table and return `learn(X, y)`.

    Why it works: in the new table the mistakes of $f$ have probability

    $$e(f) = \frac{10\,\mathrm{FN}(f) + \mathrm{FP}(f)}{Z} = \frac{10}{Z}\,\mathrm{cost}(f).$$

    The factor $10/Z$ is positive and the same for every $f$, so $e$ and cost put the classifiers in the same order. The box picks the one with the least $e$ (up to sampling noise, which goes away as the sample grows), and that one has the least cost.

    For example, with balanced classes $Z = 5.5$ and positives make up $10/11$ of the new table.
  right: |-
    = 1 + 9\pi
  wrong: |-
    = 1 + 11\pi

- part: hw1 1d
  style: change of measure and argmin chain, short
  answer: |
    Sample a large training set from $D'(x,y) = \frac{c(y)}{W} D(x,y)$, with $W = \mathrm{E}_D[c(y)] > 0$, and run `learn` on it.

    This is importance sampling. On the rows of positive probability the likelihood ratio is $\frac{D(x,y)}{D'(x,y)} = \frac{W}{c(y)}$, so

    $$\rho(h) = \mathrm{E}_{D'}\left[\frac{D(x,y)}{D'(x,y)}\,c(y)\,1(h(x) \ne y)\right] = \mathrm{E}_{D'}\left[W \cdot 1(h(x) \ne y)\right] = W\,\mathrm{err}_{D'}(h).$$

    $W$ doesn't depend on $h$, hence

    $$\arg\min_h \rho(h) = \arg\min_h W\,\mathrm{err}_{D'}(h) = \arg\min_h \mathrm{err}_{D'}(h),$$

    and the last is what the black box returns once the sample is large enough to represent $D'$.
  right: |-
    = \frac{W}{c(y)}
  wrong: |-
    = \frac{c(y)}{W}

- part: hw1 1d
  style: careful about the finite sample, counts and law of large numbers
  answer: |
    **Scheme:** draw $n$ rows i.i.d. with probabilities $p'_i = c(y_i) p_i / W$, where $W = \sum_i c(y_i) p_i$, and output $h_n =$ `learn(X, y)` on them.

    **Proof:** Say row $i$ is drawn $N_i$ times, so $\mathrm{E}[N_i] = n p'_i$. Let $B(h)$ be the set of rows that $h$ gets wrong. The box minimises the sample error

    $$\hat e_n(h) = \frac{1}{n} \sum_{i \in B(h)} N_i.$$

    By the law of large numbers $N_i/n \to p'_i$ for each row, so $\hat e_n(h)$ converges to

    $$\mathrm{err}_{D'}(h) = \sum_{i \in B(h)} p'_i = \frac{1}{W} \sum_{i \in B(h)} c(y_i) p_i = \frac{\rho(h)}{W}.$$

    In fact the gap is at most $\delta_n = \sum_i |N_i/n - p'_i|$ for all $h$ at once. So for any competitor $h$,

    $$\rho(h_n) \le W(\hat e_n(h_n) + \delta_n) \le W(\hat e_n(h) + \delta_n) \le \rho(h) + 2W\delta_n.$$

    The table is finite, so $\delta_n \to 0$ with probability 1, and $\rho$ takes only finitely many values. Once $2W\delta_n$ is less than the gap between the best value and the next best, $h_n$ minimises $\rho$ exactly.
  right: |-
    \sum_{i \in B(h)} p'_i =
  wrong: |-
    \sum_{i \notin B(h)} p'_i =

- part: hw1 3
  style: add and subtract the conditional mean, handout notation
  answer: |
    The best guess is the conditional mean $\mu = \mathrm{E}[Y \mid x]$. For any guess $g$,

    $$\begin{aligned}
    \mathrm{E}[(Y-g)^2 \mid x] &= \mathrm{E}[(Y - \mu + \mu - g)^2 \mid x] \\
    &= \mathrm{E}[(Y-\mu)^2 \mid x] + 2(\mu - g)\,\mathrm{E}[Y - \mu \mid x] + (\mu - g)^2 \\
    &= \mathrm{E}[(Y-\mu)^2 \mid x] + (\mu - g)^2,
    \end{aligned}$$

    because $\mu$ and $g$ are constants given $x$, and $\mathrm{E}[Y - \mu \mid x] = \mu - \mu = 0$.

    The first term is the loss of guessing $\mu$, and the second is never negative. So no guess has less loss than $\mu$, and only $g = \mu$ ties.
  right: |-
    + (\mu - g)^2,
  wrong: |-
    - (\mu - g)^2,

- part: hw1 3
  style: calculus on sums, binary label special case
  answer: |
    Fix $x$. The loss as a function of the guess is $L(g) = \sum_y p(y \mid x)(y - g)^2$. Differentiate, using that the conditional probabilities sum to 1:

    $$\frac{dL}{dg} = \sum_y 2\,p(y \mid x)(g - y) = 2g - 2\sum_y y\,p(y \mid x).$$

    Setting this to zero gives

    $$g(x) = \sum_y y\,p(y \mid x) = \mathrm{E}[Y \mid x].$$

    The second derivative is $2 > 0$ for all $g$, so $L$ is strictly convex and this is the global minimum: any other guess has more loss.

    For instance, if $Y$ is 0 or 1 with $p(1 \mid x) = q$, the best guess is $q$ itself, and its loss is $q(1-q)^2 + (1-q)q^2 = q(1-q)$.
  right: |-
    2g - 2\sum_y y\,p(y \mid x)
  wrong: |-
    2g - 2\sum_y y\,p(x, y)

- part: hw1 3
  style: tower rule over whole predictors, ignores Notation
  answer: |
    Let $f^*(X) = \mathbb{E}(Y|X)$, and let $f$ be any other predictor. Write $R(f) = \mathbb{E}(Y - f(X))^2$ for the risk. I show that $R(f) \geq R(f^*)$.

    Define the noise $\varepsilon = Y - f^*(X)$ and the discrepancy $d(X) = f^*(X) - f(X)$, so that $Y - f(X) = \varepsilon + d(X)$. The noise has $\mathbb{E}(\varepsilon|X) = 0$, so by the tower rule it is orthogonal to any function of $X$:

    $$\mathbb{E}[\varepsilon\,d(X)] = \mathbb{E}\big[d(X)\,\mathbb{E}(\varepsilon|X)\big] = 0.$$

    Therefore

    $$R(f) = \mathbb{E}[\varepsilon^2] + 2\,\mathbb{E}[\varepsilon\,d(X)] + \mathbb{E}[d(X)^2] = R(f^*) + \mathbb{E}[d(X)^2] \geq R(f^*).$$

    Equality needs $d(X) = 0$ almost surely. So on seeing $x$ you should guess $\mathbb{E}(Y|X=x)$. $\blacksquare$
  right: |-
    R(f^*) + \mathbb{E}[d(X)^2]
  wrong: |-
    R(f^*) + \mathbb{E}[d(X)]^2

- part: hw1 3
  style: raw moments and the vertex of a parabola, ignores Notation
  answer: |
    Everything below is conditional on $X=x$. Let $m_1$ and $m_2$ be the conditional means of $Y$ and $Y^2$, and call my guess $a$. By linearity,

    $$\mathrm{MSE}(a) = m_2 - 2a\,m_1 + a^2 = (a - m_1)^2 + (m_2 - m_1^2).$$

    The last bracket doesn't involve $a$. The square is 0 at $a = m_1$ and positive otherwise. So the unique best guess is $m_1$, the mean of $Y$ given $x$, and the loss that's left over is the conditional variance.

    E.g. if $Y$ is a fair die given $x$, then $m_1 = 7/2$ and $m_2 = 91/6$, so we guess 3.5 (though it can never come up) and lose $91/6 - 49/4 = 35/12$.
  right: |-
    (m_2 - m_1^2)
  wrong: |-
    (m_2 - m_1)

- part: hw1 3
  style: joint sum split by x, difference of two squares
  answer: |
    With $p(x) = \sum_y p(x,y)$, the overall loss splits up by $x$:

    $$\mathrm{E}[(Y - g(X))^2] = \sum_x \sum_y p(x,y)(y - g(x))^2 = \sum_x p(x) \sum_y p(y \mid x)(y - g(x))^2.$$

    We can choose $g(x)$ separately for each $x$, so it's enough to minimise each inner sum. I claim that $b = \sum_y y\,p(y \mid x) = \mathrm{E}[Y \mid x]$ does so. Compare it with any $g$, by the difference of two squares:

    $$(y - g)^2 - (y - b)^2 = (b - g)(2y - g - b).$$

    Averaging over $y$ replaces $y$ by $b$ on the right:

    $$\sum_y p(y \mid x)\left[(y - g)^2 - (y - b)^2\right] = (b - g)(2b - g - b) = (b - g)^2 \ge 0.$$

    So at every $x$, no guess beats $g(x) = \mathrm{E}[Y \mid x]$, and since $p(x) \ge 0$ none beats it overall either.
  right: |-
    (b - g)(2y - g - b)
  wrong: |-
    (b - g)(2y - g + b)

- part: hw1 3
  style: variance identity applied to the error, chatty
  answer: |
    The trick is to apply "mean square = variance + mean squared" to the error $Z = Y - g$ rather than to $Y$.

    Given $x$ the guess is just a number. Subtracting a number shifts the mean but leaves the spread alone, so $\mathrm{E}[Z \mid x] = \mathrm{E}[Y \mid x] - g$ and $\mathrm{Var}(Z \mid x) = \mathrm{Var}(Y \mid x)$. That gives

    $$\mathrm{E}[(Y - g)^2 \mid x] = \mathrm{Var}(Z \mid x) + \mathrm{E}[Z \mid x]^2 = \mathrm{Var}(Y \mid x) + \big(\mathrm{E}[Y \mid x] - g\big)^2.$$

    We can't do anything about the variance, so every guess loses at least $\mathrm{Var}(Y \mid x)$. The guess $g(x) = \mathrm{E}[Y \mid x]$ makes the other term vanish and loses exactly that much, so nothing can do better.
  right: |-
    + \mathrm{E}[Z \mid x]^2
  wrong: |-
    + \mathrm{E}[Z^2 \mid x]
